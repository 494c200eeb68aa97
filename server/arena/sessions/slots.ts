import { ArenaError, invalid } from '../../../shared/errors.ts';
import type { Batch, State, StepResult } from '../../../shared/openenv.ts';
import { isForPlayer } from '../../../shared/modes.ts';
import { giveWay } from '../../give-way.ts';
import { noEpisode, type Episode, type Episodes } from './episode.ts';
import { readReset } from './reset-options.ts';

/** A session's further solo episodes, by slot. They are one stored value, so a batch is one commit. */
export type Slots = (Episode | null)[];

export type SlotReply =
  | { type: 'observation'; data: StepResult }
  | { type: 'state'; data: State }
  | { type: 'closed'; data: null }
  | ArenaError;

async function runOne(episodes: Episodes, slots: Slots, { slot, type, data }: Batch[number]): Promise<SlotReply> {
  const before = slots[slot] ?? undefined;
  if (type === 'state') return { type, data: episodes.state(before) };
  if (type === 'close') {
    slots[slot] = null;
    return { type: 'closed', data: null };
  }
  let turn;
  if (type === 'reset') {
    const { options, unknownKeys } = readReset(data);
    if (isForPlayer(options))
      throw invalid('match', 'A slot holds a solo episode, not a match, ranked run or challenge.');
    turn = await episodes.reset(options, options.token ? [...unknownKeys, 'token'] : unknownKeys);
  } else if (before) turn = await episodes.step(before, data);
  else throw noEpisode();
  if (turn.episode) slots[slot] = turn.episode;
  return { type: 'observation', data: turn.result };
}

/** A request that fails gets its own error, and the others go on. */
export async function runBatch<Reply>(
  episodes: Episodes,
  before: Slots,
  batch: Batch,
  encode: (reply: SlotReply) => Reply,
): Promise<{ slots: Slots; reply: Reply[] }> {
  const slots = [...before];
  const replies: Reply[] = [];
  for (const request of batch) {
    await giveWay();
    try {
      replies.push(encode(await runOne(episodes, slots, request)));
    } catch (error) {
      if (!(error instanceof ArenaError) || error.retryable) throw error;
      replies.push(encode(error));
    }
  }
  while (slots.length > 0 && !slots.at(-1)) slots.pop();
  return { slots, reply: replies };
}
