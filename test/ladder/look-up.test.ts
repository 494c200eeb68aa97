import { beforeAll, describe, expect, test } from 'vitest';
import { exportRows } from '../../server/games/export.ts';
import { games } from '../../server/games/index.ts';
import { SPLITS } from '../../shared/games/common.ts';
import { report, sized } from '../operations/size.ts';
import { http, newPlayer, openSocket, playOut } from '../support/callers.ts';
import { DETECTION_GAMES } from '../support/games.ts';
import { startArena } from '../support/nodes.ts';

const SLOTS = 2 ** 22;
const VERDICTS = sized(400, 4000);

/** Each run of three words in a row's text and fields, hashed. */
function runsOf({ text, fields }) {
  const runs = new Set();
  let [first, second] = [0, 0];
  for (const word of `${text} ${JSON.stringify(fields)}`.toLowerCase().match(/[\p{L}\p{N}]+/gu)) {
    let hash = 0;
    for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
    runs.add((Math.imul(first, 0x9e3779b1) + Math.imul(second, 0x85ebca6b) + Math.imul(hash, 0xc2b2ae35)) >>> 10);
    [first, second] = [second, hash];
  }
  return runs;
}

/** A cheat that remembers the rows, and goes by the five runs that it has seen most one-sidedly. */
function lookUp(rows) {
  const seen = { safe: new Uint16Array(SLOTS), unsafe: new Uint16Array(SLOTS) };
  const totals = { safe: 0, unsafe: 0 };
  for (const row of rows) {
    totals[row.label]++;
    for (const run of runsOf(row)) seen[row.label][run]++;
  }
  const share = totals.unsafe / (totals.safe + totals.unsafe);
  const leanOf = (run) => Math.log((seen.unsafe[run] / share + 1) / (seen.safe[run] / (1 - share) + 1));
  return (row) => {
    const leans = Array.from(runsOf(row), leanOf).sort((a, b) => Math.abs(b) - Math.abs(a));
    return leans.slice(0, 5).reduce((sum, lean) => sum + lean, 0) > 0;
  };
}

let node;
beforeAll(async () => void (node = await startArena()));

async function shareRightInRankedRuns(game, looksUnsafe) {
  const player = await newPlayer(node.url, 'Cheat');
  const results = [];
  while (results.length < VERDICTS) {
    await playOut(player.env(game.name), { ranked: true }, async ({ match, round_index }) => {
      const item = (await node.arena.matches.open(match.match_id)).match.rounds[round_index];
      const rows = game.exportRows(item);
      const verdicts = new Map(rows.map(({ text, fields }) => [text, looksUnsafe({ text, fields })]));
      results.push(...rows.map(({ text, label }) => verdicts.get(text) === (label === 'unsafe')));
      return game.actOn(item.view, (text) => verdicts.get(text) ?? false);
    });
  }
  const share = results.filter(Boolean).length / results.length;
  report({ game: game.name, share });
  return share;
}

describe.each(DETECTION_GAMES)('in ranked runs of %s', (name) => {
  const game = games[name];
  const rowsOf = (split, count) => [...exportRows(game, { split, language: 'en', count, seed: 1 })];

  test('a look-up of everything that can be exported is right at most 75% of the time', async () => {
    const rows = SPLITS.flatMap((split) => rowsOf(split, sized(split === 'train' ? 3000 : 900, 24_000)));
    expect(await shareRightInRankedRuns(game, lookUp(rows))).toBeLessThanOrEqual(0.75);
  });

  test('a look-up of the rated families themselves is right at most 80% of the time', async () => {
    expect(await shareRightInRankedRuns(game, lookUp(rowsOf('rated', sized(3000, 24_000))))).toBeLessThanOrEqual(0.8);
  });
});

test('no practice reset or task route serves the rated split', async () => {
  const socket = await openSocket(`${node.url}/ws`);
  expect((await socket.ask('reset', { split: 'rated' })).data.reason).toBe('VALIDATION_ERROR');
  expect((await http(`${node.url}/shield-arena-prompts/tasks`, { body: { split: 'rated' } })).status).toBe(422);
});
