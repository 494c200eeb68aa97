import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { broadcasts, pages } from './parts/boards.ts';
import { bystanders } from './parts/bystanders.ts';
import { challenges } from './parts/challenges.ts';
import { errands } from './parts/errands.ts';
import { features } from './parts/features.ts';
import { games } from './parts/games.ts';
import { matches } from './parts/matches.ts';
import { rules } from './parts/rules.ts';
import { scale, soak } from './parts/scale.ts';
import { steps } from './parts/steps.ts';
import { leaveServerCore, stopAll } from './servers.ts';

const PARTS = {
  games,
  steps,
  errands,
  matches,
  broadcasts,
  pages,
  rules,
  features,
  bystanders,
  challenges,
  scale,
  soak,
};

const option = (fallback) => ({ type: 'string', default: fallback });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: option('3'), seconds: option('3'), 'soak-minutes': option('10') },
});
const settings = {
  runs: Number(values.runs),
  seconds: Number(values.seconds),
  soakMinutes: Number(values['soak-minutes']),
};
const names = positionals.length > 0 ? positionals : Object.keys(PARTS);
if (!names.every((name) => name in PARTS)) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
if (process.platform !== 'linux' || cpus().length < 2) throw new Error('The benchmark needs Linux and two cores.');

leaveServerCore();
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stopAll().finally(() => process.exit(130)));
process.on('uncaughtException', (error) => (console.error(error), stopAll().finally(() => process.exit(1))));
console.log(
  `${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}. Medians of ${settings.runs} runs, with their range.`,
);
for (const name of names) await PARTS[name](settings).finally(stopAll);
process.exit();
