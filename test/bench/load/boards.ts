import { Arena } from '../../../server/arena/arena.ts';
import { playerKey } from '../../../server/arena/players/players.ts';
import { times } from '../figures.ts';

/** Puts made-up players, numbered from `first` to `end`, on the global board. */
export async function fillBoard({ open }, first, end) {
  const store = await open();
  const arena = new Arena(store, [], console.error);
  await arena.players.enrol({ player_id: 'model', name: 'Model', kind: 'agent', model: null }, null);
  const model = await arena.players.get('model');
  await arena.stop();
  const add = (index) => {
    const value = ((index * 7919) % 8000) / 10_000;
    const identity = { ...model.identity, player_id: `player-${index}`, name: `Player ${index}` };
    const figures = { 'score:all': { value, mean: value + 0.03, high: value + 0.06, results: 9, provisional: false } };
    const record = store.commit({
      key: playerKey(identity.player_id),
      version: 0,
      value: JSON.stringify({ ...model, identity, figures }),
    });
    return Promise.all([record, store.rank('board:score:all:all', identity.player_id, value)]);
  };
  for (let from = first; from < end; from += 2000)
    await Promise.all(times(Math.min(2000, end - from), (offset) => add(from + offset)));
}
