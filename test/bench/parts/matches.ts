import { each, inTurn, median, printTable, ratio, short, spread } from '../figures.ts';
import { colyseusMatches, ourMatches, ROUNDS } from '../load/matches.ts';
import { newStore, startColyseus, startOurs } from '../servers.ts';

export async function matches({ runs }) {
  const [small, large] = [
    { matches: 32, seats: 8 },
    { matches: 4, seats: 64 },
  ];
  const ours = await startOurs(await newStore('redis'));
  const colyseus = await startColyseus(ROUNDS, (await ourMatches(ours, small)).round);
  await colyseusMatches(colyseus, small);
  const results = await inTurn(runs, {
    'Ours, 8 players': () => ourMatches(ours, small),
    'Colyseus, 8 players': () => colyseusMatches(colyseus, small),
    'Ours, 64 players': () => ourMatches(ours, large),
  });
  const rows = Object.entries(results).map(([name, all]) => [
    name,
    spread(each(all, 'rate')),
    ...['cpu', 'redisCpu'].map((figure) => short(median(each(all, figure)))),
  ]);
  printTable(
    'Answers in matches, with 256 players in all',
    ['Server', 'A second', 'CPU each, µs', "Redis's, µs"],
    rows,
  );
  const [eight, peer, sixtyFour] = Object.values(results);
  printTable(
    'Matches against their targets',
    ['Target', 'On Redis'],
    [
      ['Answers a second, against Colyseus', ratio(eight, peer, 'rate', { least: 0.6 })],
      ['CPU of an answer, 64 players against 8', ratio(sixtyFour, eight, 'cpu', { most: 1.5 })],
    ],
  );
}
