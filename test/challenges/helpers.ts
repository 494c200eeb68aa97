import { nextItem } from '../../server/arena/challenges/challenge.ts';
import { http } from '../support/callers.ts';

export const OPERATOR = 'an-operator-token-for-tests';

export const inSeconds = (seconds) => new Date(Date.now() + 1000 * seconds).toISOString();

/** The challenge routes of one node. Each call gives the reply's body, which for an error has a `reason`. */
export function challengesAt({ url }) {
  const call = async (path, token, body, method) =>
    (await http(`${url}/api/challenges${path}`, { token, body, method })).body;
  return {
    create: (token, settings) =>
      call('', token, { game: 'prompts', name: 'Friday', rounds: 4, closes_at: inSeconds(3600), ...settings }),
    get: (id, token, rest = '') => call(`/${id}${rest}`, token),
    command: (id, token, type, body = {}) => call(`/${id}/${type}`, token, body),
    remove: (id, token) => call(`/${id}`, token, undefined, 'DELETE'),
    listed: async () => (await call('')).challenges,
    csv: async (id, token) =>
      (await fetch(`${url}/api/challenges/${id}/report.csv`, { headers: { Authorization: `Bearer ${token}` } })).text(),
  };
}

/** A policy for `prompts` that is always right, or always wrong, read from the node's own replica. */
export const policyOf =
  (node, player, isRight) =>
  async ({ challenge }) => {
    const { state } = await node.arena.challenges.open(challenge.challenge_id, true);
    const { decision } = state.rounds[nextItem(state, state.sittingsByPlayer.get(player.id))].solution.answer;
    return { decision: (decision === 'safe') === isRight ? 'safe' : 'unsafe' };
  };
