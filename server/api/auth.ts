import { ArenaError } from '../../shared/errors.ts';
import { sha256 } from '../arena/ids.ts';
import type { Player } from '../arena/players/players.ts';
import type { Context } from './context.ts';
import type { Auth } from './http/route.ts';

export interface Bearer {
  player: Player | undefined;
  isOperator: boolean;
}

export const NOBODY: Bearer = { player: undefined, isOperator: false };

/** Who holds this token. It throws unless that is somebody whom `auth` admits. */
export async function authorize(
  { arena, settings }: Context,
  auth: Auth,
  token: string | null | undefined,
): Promise<Bearer> {
  const operatorToken = settings.ARENA_OPERATOR_TOKEN;
  // Comparing hashes, timing tells nothing about the token.
  const isOperator = Boolean(token && operatorToken && sha256(token) === sha256(operatorToken));
  if (isOperator && auth !== 'player') return { player: undefined, isOperator };
  if (auth === 'operator' && !operatorToken)
    throw new ArenaError(
      'NO_OPERATOR_TOKEN',
      "The operator's routes are closed, since ARENA_OPERATOR_TOKEN isn't set.",
    );
  if (auth === 'operator') throw new ArenaError('UNAUTHORIZED', "This needs the operator's token.");
  if (auth === 'optional' && !token) return NOBODY;
  return { player: await arena.players.authenticate(token), isOperator: false };
}
