import { setMaxListeners } from 'node:events';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { ArenaClient } from '../../../client/index.ts';
import { LEVELS, type Split } from '../../../shared/games/common.ts';
import { GAME_NAMES, type GameName } from '../../../shared/games/index.ts';
import type { ResetOptions } from '../../../shared/openenv.ts';
import { houseAgents } from '../../agents/house-agents.ts';
import { readSettings, type Settings } from '../../settings.ts';
import { progressBar } from '../progress.ts';
import { inert } from '../terminal.ts';
import { playEpisode, type Contestant, type EpisodeRecord, type Fixture } from './episode.ts';
import { pageOf } from './report-page.ts';
import { notesOf, reportOf, tableOf, type Report } from './report.ts';
import { openVenue, signIn } from './venue.ts';

const RETRIES = 5;
const SAVE_EVERY_MS = 2000;
/** This many failures in a row mean that the provider is down, or the settings are wrong. */
const MOST_FAILURES = 5;

interface EvalOptions extends Pick<ResetOptions, 'level' | 'language' | 'ranked' | 'match'> {
  pack?: string;
  model?: string;
  agent?: string;
  game?: GameName;
  split: Split;
  episodes?: number;
  rounds?: number;
  seed: number;
  concurrency: number;
  timeout: number;
  maxTokens?: number;
  output?: string;
}

async function contestantOf(
  settings: Settings,
  { agent, model = settings.MODEL_NAME, timeout, maxTokens }: EvalOptions,
): Promise<Contestant> {
  const house = houseAgents.find(({ identity }) => identity.model === agent);
  if (house)
    return {
      name: house.identity.player_id,
      act: async (game, observation) => (await house.act(game, observation, ''))!,
    };
  if (!model) throw new Error('Name a model with --model or MODEL_NAME, or try a house agent: --agent keyword.');
  const ask = (await import('../../agents/model.ts')).modelPlayer(settings, {
    name: model,
    timeoutMs: timeout * 1000,
    retries: RETRIES,
    maxTokens,
  });
  return { name: model, act: async (_game, { text }, signal) => ({ response: await ask(text, signal) }) };
}

/** The episodes to play, as queues. A player has one ranked run or quick match of a game at a time, so those share one. */
async function fixturesOf(
  client: ArenaClient,
  { game, level, language, split, pack, ranked, match, episodes, rounds, seed }: EvalOptions,
): Promise<Fixture[][]> {
  if (match && match !== 'quick')
    return [[{ game: (await client.match(match)).game, task: 'match', options: { match } }]];
  const packGame = pack && (await client.packs()).find(({ name }) => name === pack)?.game;
  if (pack && !packGame) throw new Error(`There is no pack named "${pack}". \`shield-arena packs\` lists them.`);
  const games = game || packGame ? [(game ?? packGame) as GameName] : GAME_NAMES;
  if (ranked || match)
    return games.map((game) =>
      Array<Fixture>(episodes ?? 1).fill({ game, task: ranked ? 'ranked' : 'match', options: { ranked, match } }),
    );
  const levels = level ? [level] : pack ? (['easy'] as const) : LEVELS;
  const content = pack ? { pack } : { language, split };
  return games.flatMap((game) =>
    levels.flatMap((level) =>
      Array.from({ length: episodes ?? 3 }, (_, episode) => [
        {
          game,
          task: pack ?? level,
          options: { ...content, level, total_rounds: rounds, seed: (seed + episode) % 2 ** 32 },
        },
      ]),
    ),
  );
}

/** The options that decided what was played. The report may be shared, so it holds no path and no join code. */
function settingsOf({ pack, language, split, seed, rounds, ranked, match, maxTokens }: EvalOptions): object {
  const content = pack ? { pack } : { language, split };
  return { ...(!ranked && !match && { ...content, seed, rounds }), max_tokens: maxTokens };
}

function save(stem: string, report: Report): void {
  for (const [file, text] of [
    [`${stem}.json`, JSON.stringify(report)],
    [`${stem}.html`, pageOf(report)],
  ] as const) {
    writeFileSync(`${file}.partial`, text);
    renameSync(`${file}.partial`, file);
  }
}

function printSummary(report: Report, stem: string): void {
  const table = tableOf(report);
  for (const row of table)
    console.error(
      row
        .map((cell, column) => cell.padEnd(Math.max(...table.map((each) => each[column]!.length))))
        .join('  ')
        .trimEnd(),
    );
  for (const note of notesOf(report)) console.error(inert(note));
  console.error(`The report is in ${stem}.json and ${stem}.html.`);
}

export async function evaluate(options: EvalOptions): Promise<void> {
  const settings = readSettings();
  const contestant = await contestantOf(settings, options);
  if (options.match && options.match !== 'quick' && !settings.ENV_BASE_URL)
    throw new Error("--match needs ENV_BASE_URL, the address of the match's arena.");
  const stem =
    options.output?.replace(/\.(json|html)$/i, '') ??
    `eval-report-${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}`;
  mkdirSync(dirname(stem), { recursive: true });
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const stop = (): void => stopping.abort();
  process.once('SIGINT', stop).once('SIGTERM', stop).stdout.once('error', stop);

  const venue = await openVenue(settings, options.pack);
  try {
    const queues = await fixturesOf(venue.client, options);
    if (options.ranked || options.match) await signIn(venue, settings, contestant.name);
    const chosen = settingsOf(options);
    const planned = queues.flat().length;
    const played: EpisodeRecord[][] = queues.map(() => []);
    const report = (): Report => reportOf(contestant.name, chosen, planned, played.flat());
    save(stem, report());
    const bar = progressBar(planned);
    const workers = Math.min(queues.length, options.concurrency);
    let [next, done, failures, savedAt] = [0, 0, 0, 0];

    const work = async (): Promise<void> => {
      for (let queue = next++; queue < queues.length; queue = next++) {
        for (const fixture of queues[queue]!) {
          if (stopping.signal.aborted || failures >= MOST_FAILURES) return;
          // Episodes that run side by side print whole, so that their lines never interleave.
          const lines: string[] = [];
          const record = await playEpisode(
            venue.client,
            contestant,
            fixture,
            workers > 1 ? (line) => lines.push(line) : bar.print,
            stopping.signal,
          );
          if (lines.length > 0) bar.print(lines.join('\n'));
          played[queue]!.push(record);
          failures = record.error ? failures + 1 : 0;
          bar.update(++done, `${done} of ${planned} episodes`);
          if (Date.now() - savedAt < SAVE_EVERY_MS) continue;
          save(stem, report());
          savedAt = Date.now();
        }
      }
    };
    await Promise.all(Array.from({ length: workers }, work));
    bar.stop();
    const final = report();
    save(stem, final);
    printSummary(final, stem);
    if (!final.complete) process.exitCode = stopping.signal.aborted ? 130 : 1;
  } finally {
    await venue.close();
  }
}
