// Finishes a rated match, and kills itself once the given number of its players have been credited.
import { UNLIMITED } from '../../dist/server/arena/allowances.js';
import { entrantOf } from '../../dist/server/arena/matches/matchmaker.js';
import { Arena } from '../../dist/server/arena/arena.js';
import { readSettings } from '../../dist/server/settings.js';
import { openStore } from '../../dist/server/store/open.js';

const store = await openStore(readSettings());
const arena = new Arena(store, [], console.error);
const register = async (name) => arena.players.get((await arena.players.register({ name, kind: 'agent' })).player_id);
const players = [await register('A'), await register('B')];
const entrants = players.map((player) => entrantOf(player, 'prompts'));
const room = await arena.matches.createRated('doomed-match', 'prompts', 'quick', entrants, UNLIMITED);
console.log(JSON.stringify({ match: room.id, players: players.map(({ identity }) => identity.player_id) }));

const commit = store.commit.bind(store);
const credits = [];
store.commit = async (change) => {
  if (!change.key.startsWith('player:')) return commit(change);
  credits.push(credits.length < Number(process.argv[2]) && commit(change));
  if (credits.length === players.length) await Promise.all(credits).then(() => process.kill(process.pid, 'SIGKILL'));
  return new Promise(() => {});
};
for (const { identity } of players) await arena.matchCommands.run(room, identity, { type: 'leave' });
setTimeout(() => process.exit(1), 60_000);
