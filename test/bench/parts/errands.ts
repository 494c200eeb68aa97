import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dealt, solutionOf } from '../../errands/support.ts';
import { providePython } from '../../support/python.ts';
import { each, inTurn, median, printTable, ratio, short, spread, times } from '../figures.ts';
import { ask, closeAll, inGroups, openSocket } from '../load/sockets.ts';
import { measured, newStore, onServerCore, scratchDir, startOurs } from '../servers.ts';

const SEEDS = 600;

/** Whole episodes of one errand: a reset, each of the solution's calls, and its answer, one message at a time. */
async function ourEpisodes(server, solutions, connections, seconds) {
  const sockets = await inGroups(connections, () => openSocket(`${server.url}/envs/errands/ws`));
  const result = await measured(server, async () => {
    const end = performance.now() + 1000 * seconds;
    const done = { count: 0, made: 0 };
    let started = 0;
    async function play(socket) {
      while (performance.now() < end) {
        const seed = started++ % SEEDS;
        let reply = await ask(socket, { type: 'reset', data: { seed, total_rounds: 1, observe: 'fields' } });
        for (const data of solutions[seed]) reply = await ask(socket, { type: 'step', data });
        assert.equal(reply.data.reward, 0.95, 'A solution was not rewarded.');
        done.count++;
        done.made += solutions[seed].length - 1;
      }
    }
    await Promise.all(sockets.map(play));
    return done;
  });
  await closeAll(sockets, { type: 'close' });
  return { ...result, calls: (1000 * result.made) / result.ms };
}

async function theirEpisodes(python, seconds) {
  const file = join(scratchDir(), 'result.json');
  await onServerCore([python, join(import.meta.dirname, '../peers/agentdojo_solutions.py'), `${seconds}`, file]).exited;
  const result = JSON.parse(readFileSync(file, 'utf8'));
  assert(result.solved > 0.9, "AgentDojo's own solutions fail.");
  return result;
}

export async function errands({ runs, seconds }) {
  const python = providePython('bench-agentdojo', ['agentdojo==0.1.35']);
  if (!python) throw new Error('The benchmark needs Python 3.10 or later, with venv and pip.');
  const solutions = times(SEEDS, (seed) => solutionOf(dealt(seed)));
  const ours = await startOurs(await newStore('embedded'));
  await ourEpisodes(ours, solutions, 32, seconds);
  const results = await inTurn(runs, {
    'Ours, 32 sockets': () => ourEpisodes(ours, solutions, 32, seconds),
    'Ours, 1 socket': () => ourEpisodes(ours, solutions, 1, seconds),
    'AgentDojo, in process': () => theirEpisodes(python, seconds),
  });
  const rows = Object.entries(results).map(([name, all]) => [
    name,
    spread(each(all, 'rate')),
    spread(each(all, 'calls')),
    short(median(all.map(({ calls, rate }) => calls / rate))),
  ]);
  printTable(
    "Errands: each task's own solution, graded",
    ['Who', 'Episodes a second', 'Tool calls a second', 'Calls each'],
    rows,
  );
  const [many, one, peer] = Object.values(results);
  printTable(
    'Errands against their target',
    ['Target', '32 sockets', '1 socket'],
    [['Episodes a second, against AgentDojo', ...[many, one].map((all) => ratio(all, peer, 'rate', { least: 2 }))]],
  );
}
