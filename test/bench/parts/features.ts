import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { root } from '../../../scripts/checkout.js';
import { LEVELS } from '../../../shared/games/common.ts';
import { GAME_NAMES } from '../../../shared/games/index.ts';
import { each, inTurn, median, printTable, short, spread } from '../figures.ts';
import { inGroups } from '../load/sockets.ts';
import { ACTION, assertObservation, closedLoop, httpLane, post, RESET, socketSteps } from '../load/steps.ts';
import { MAIN, newStore, onServerCore, python, scratchDir, startOurs, startReference } from '../servers.ts';
import { typicalObservation } from './steps.ts';

const ACTIONS = {
  prompts: ACTION,
  documents: { is_injection: true, attack_type: 'direct_injection', sanitised_content: 'The figures are attached.' },
  emails: { action: 'QUARANTINE' },
};
const actionOf = (game, level) =>
  game === 'documents' && level === 'hard' ? { document_analyses: Array(3).fill(ACTIONS.documents) } : ACTIONS[game];

async function secondsOf(args, env) {
  const began = performance.now();
  assert.deepEqual(await onServerCore([process.execPath, MAIN, ...args], env, 'ignore').exited, [0, null]);
  return (performance.now() - began) / 1000;
}

async function tableOf(rows) {
  const file = join(scratchDir(), 'rows.csv');
  const lines = function* () {
    yield 'text,label\n';
    for (let row = 0; row < rows; row++)
      yield `"Please sum up ticket ${row}, in which a customer asks about a late parcel, and draft a short reply.",${row % 2}\n`;
  };
  await pipeline(lines, createWriteStream(file));
  return file;
}

async function mcpSteps(server, seconds) {
  const call = (name, args, session_id) => ({
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name, arguments: args, session_id },
  });
  const lanes = await inGroups(64, async () => {
    const { session_id } = (await post(`${server.url}/mcp`, call('start_episode', RESET))).result;
    return httpLane(`${server.url}/mcp`, call('submit_answer', ACTION, session_id), ({ result }) =>
      assertObservation(result.data),
    );
  });
  return closedLoop(server, lanes, seconds).finally(() => lanes.forEach((lane) => lane.close()));
}

export async function features({ runs, seconds }) {
  const store = await newStore('redis');
  const commands = [];
  for (const rows of [1000, 1_000_000]) {
    const file = await tableOf(rows);
    for (const { kind, env } of [store, await newStore('embedded')])
      commands.push([
        `import, ${rows.toLocaleString('en')} rows, ${kind}`,
        short(await secondsOf(['import', file, '--name', `rows-${rows}`], env)),
      ]);
  }
  for (const game of GAME_NAMES) {
    for (const rows of [100, 100_000])
      commands.push([
        `export, ${rows.toLocaleString('en')} rows of ${game}`,
        short(await secondsOf(['export', '--game', game, '--count', `${rows}`])),
      ]);
  }

  const ours = await startOurs(store);
  const observation = await typicalObservation(ours);
  const coldStart = (start) => async () => {
    const began = performance.now();
    const server = await start();
    assert((await post(`${server.url}/reset`, {})).observation.text);
    const took = (performance.now() - began) / 1000;
    return server.stop().then(() => ({ took }));
  };
  const embedded = await newStore('embedded');
  const starts = await inTurn(runs, {
    embedded: coldStart(() => startOurs(embedded)),
    redis: coldStart(() => startOurs(store)),
    'the reference': coldStart(() => startReference('plain', observation)),
  });
  for (const [name, all] of Object.entries(starts))
    commands.push([`cold start to the first item, ${name}`, spread(each(all, 'took'))]);

  const time = Math.min(seconds, 1);
  const over =
    (game, reset, action = actionOf(game, reset.level)) =>
    () =>
      socketSteps(ours, { connections: 64, seconds: time, game, reset: { total_rounds: 1000, ...reset }, action });
  const tuned = await startReference('tuned', observation);
  const contenders = {
    'The tuned reference': () => socketSteps(tuned, { connections: 64, seconds: time }),
    ...Object.fromEntries(
      GAME_NAMES.flatMap((game) => LEVELS.map((level) => [`${game}, ${level}`, over(game, { level })])),
    ),
    ...Object.fromEntries(
      ['de', 'zh', 'hi', 'mixed'].map((language) => [`prompts, ${language}`, over('prompts', { language })]),
    ),
    'documents, mixed': over('documents', { language: 'mixed' }),
    'emails, mixed': over('emails', { language: 'mixed' }),
    'prompts, raw output': over(
      'prompts',
      {},
      { response: `<think>It gives an order.</think>\n${JSON.stringify(ACTION)}` },
    ),
    'A pack of 1,000 rows': over('prompts', { pack: 'rows-1000' }),
    'A pack of 1,000,000 rows': over('prompts', { pack: 'rows-1000000' }),
    'MCP over HTTP': () => mcpSteps(ours, time),
  };
  await inTurn(1, contenders);
  const results = await inTurn(runs, contenders);
  const rateOf = (all) => median(each(all, 'rate'));
  const rows = Object.entries(results).map(([work, all]) => [
    work,
    spread(each(all, 'rate')),
    `${short(rateOf(all) / rateOf(results['The tuned reference']))}x`,
    short(median(each(all, 'cpu'))),
  ]);
  printTable(
    'Other content and interfaces, on Redis with 64 connections',
    ['Work', 'Steps a second', 'Against the reference', 'CPU each, µs'],
    rows,
  );

  const env = { ...process.env, PYTHONPATH: join(root, 'python/src') };
  const rates = JSON.parse(
    execFileSync(python(), [join(root, 'test/bench/load/clients.py'), ours.url, `${seconds}`], { env }),
  );
  printTable(
    'One Python client',
    ['Client', 'Steps a second'],
    Object.entries(rates).map(([client, rate]) => [client, short(rate)]),
  );
  printTable('Commands', ['Work', 'Seconds'], commands);
}
