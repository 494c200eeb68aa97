import { Cell } from '../arena/cell.ts';
import type { HouseAgent } from '../arena/house.ts';
import { sha256 } from '../arena/ids.ts';
import { viewAt } from '../arena/rounds/turn.ts';
import { textOf } from '../games/prompt.ts';
import type { Settings } from '../settings.ts';
import type { Store } from '../store/store.ts';
import { modelPlayer, stepOf } from './model.ts';

const DAY_MS = 24 * 3600_000;
const NO_ANSWER = { response: '' };

/** The operator's model as a house agent that people can challenge. Past the day's cap it passes, so no round waits for it. */
export function modelAgent(
  settings: Settings,
  name: string,
  store: Store,
  report: (error: unknown) => void,
): HouseAgent {
  const cap = settings.ARENA_HOUSE_MODEL_DAILY_CALLS!;
  // No retries, so that the cap is a cap on calls.
  const options = { name, timeoutMs: 60_000, retries: 0 };
  // The system prompt is for a judge of texts, and not for a player with a task of its own.
  const [judge, assistant] = [modelPlayer(settings, options), modelPlayer(settings, { ...options, raw: true })];

  /** All nodes count in one place, and only the first to book a turn makes its call. */
  function book(turn: string): Promise<'ours' | 'taken' | 'spent'> {
    const calls = new Cell<number>(store, `model-calls:${Math.floor(store.now() / DAY_MS)}`);
    return calls.update<'ours' | 'taken' | 'spent'>(async (count = 0) => {
      if (await store.readMark(calls.key, turn)) return { reply: 'taken' };
      return count >= cap
        ? { reply: 'spent' }
        : { value: count + 1, ttlMs: 2 * DAY_MS, mark: [turn, 'booked'], reply: 'ours' };
    });
  }

  return {
    identity: {
      player_id: `house-model-${sha256(name).slice(0, 8)}`,
      name: name.split('/').at(-1)!.slice(0, 40),
      kind: 'house',
      model: name,
    },
    description: `A language model. It answers up to ${cap} rounds a day, and then passes.`,
    standsIn: false,
    plays: () => true,
    async act(game, item, earlier, turn) {
      const booking = await book(turn);
      if (booking !== 'ours') return booking === 'spent' ? NO_ANSWER : null;
      const ask = game.outcomeOf ? assistant : judge;
      try {
        return stepOf(await ask(textOf(game.prompt(viewAt(game, item, earlier)))));
      } catch (error) {
        report(error);
        return NO_ANSWER;
      }
    },
  };
}
