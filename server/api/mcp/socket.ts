import { invalid } from '../../../shared/errors.ts';
import type { Session } from '../../arena/sessions/session.ts';
import { revisionError } from './revisions.ts';
import { respond, type Peer } from './rpc.ts';

const peers = new WeakMap<Session, Peer>();

const peerOf = (session: Session): Peer => ({
  game: session.game,
  dialect: 'openenv',
  async session(id = session.id) {
    if (id !== session.id)
      throw invalid('session_id', 'A socket holds one session. Connect with ?session_id= for another.');
    return session;
  },
});

/** The response to a JSON-RPC message that came on `/mcp` or in an `mcp` frame, for the socket's own session. */
export async function respondOnSocket(session: Session, message: unknown): Promise<object | undefined> {
  if (!peers.has(session)) peers.set(session, peerOf(session));
  return revisionError(message) ?? respond(peers.get(session)!, message);
}
