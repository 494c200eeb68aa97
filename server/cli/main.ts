#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { Command, Option } from 'commander';
import { LANGUAGES, LEVELS, SPLITS } from '../../shared/games/common.ts';
import { GAME_NAMES } from '../../shared/games/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import { VERSION } from '../package.ts';
import { choice, collect, wholeNumber } from './options.ts';
import { inert } from './terminal.ts';

const SOLO_OPTIONS = ['level', 'language', 'split', 'pack', 'seed', 'rounds'];

// Each command's code is loaded when it runs, so that none waits for another's libraries.
const program = new Command('shield-arena')
  .description('Learn, and prove, that you can spot prompt injection and phishing.')
  .version(VERSION);

program
  .command('serve', { isDefault: true })
  .description('run the arena')
  .option('--lan', 'open it to the local network')
  .action(async (options) => (await import('./serve.ts')).serve(options));

program
  .command('eval')
  .description('score a model or a house agent')
  .option('--model <name>', 'a model behind API_BASE_URL (default: MODEL_NAME)')
  .addOption(
    choice('--agent <name>', 'a house agent, in place of a model', ['random', 'keyword', 'learner']).conflicts('model'),
  )
  .addOption(choice('--game <game>', 'one game, instead of all three', GAME_NAMES))
  .addOption(choice('--level <level>', 'one level, instead of all three', [...LEVELS, 'adaptive']))
  .addOption(choice('--language <language>', 'the language', [...LANGUAGES, 'mixed']).default('en'))
  .addOption(choice('--split <split>', 'the split', SPLITS).default('test'))
  .addOption(
    new Option('--pack <name>', 'an imported data set, in place of generated items').conflicts(['language', 'split']),
  )
  .option(
    '--episodes <count>',
    'episodes of each game and level (default: 3; with --ranked or --match, 1)',
    wholeNumber(1, 1e5),
  )
  .option('--rounds <count>', "rounds of each episode (default: the game's)", wholeNumber(1, LIMITS.episodeRounds))
  .option('--seed <seed>', "the first episode's seed; the others count up from it", wholeNumber(0, 2 ** 32 - 1), 0)
  .option('--concurrency <count>', 'episodes at once', wholeNumber(1, 1024), 4)
  .addOption(new Option('--ranked', 'play ranked runs').conflicts(SOLO_OPTIONS))
  .addOption(
    new Option('--match <id>', 'play a match: its id, its join code, or "quick"').conflicts([
      ...SOLO_OPTIONS,
      'ranked',
    ]),
  )
  .option('--timeout <seconds>', 'the longest wait for one reply of the model', wholeNumber(1, 300), 120)
  .option('--max-tokens <count>', "the longest reply (default: the provider's)", wholeNumber(1, 1e6))
  .option('--output <path>', 'where the report goes, as PATH.json and PATH.html (default: eval-report-TIME)')
  .action(async (options) => (await import('./eval/eval.ts')).evaluate(options));

program
  .command('import <paths...>')
  .description('make a pack from CSV, TSV, JSON, JSON Lines or Parquet files, or folders of .eml files')
  .option('--name <name>', "the pack's name (default: the first file's)")
  .addOption(choice('--game <game>', 'its game (default: emails for .eml files, else prompts)', GAME_NAMES))
  .option('--text-column <name>', 'the column with the text')
  .option('--label-column <name>', 'the column with the label')
  .option('--label <label>', "every row's label, or, as SPELLING=LABEL, what a spelling means (repeatable)", collect)
  .option('--encoding <name>', "a text file's encoding", 'utf-8')
  .option('--source <text>', "where the data comes from (default: the files' names)")
  .option('--licence <text>', "the data's licence")
  .option('--sealed', "keep it private, and deal the game's ranked play from it")
  .option('--replace', 'replace a pack of the same name')
  .option('--report <file>', 'write what became of every row, as JSON Lines')
  .action(async (paths, options) => (await import('./import/import.ts')).importPack(paths, options));

const packs = program.command('packs').description('list or remove packs');
packs
  .command('list', { isDefault: true })
  .description('list the packs')
  .action(async () => (await import('./packs.ts')).listPacks());
packs
  .command('remove <name>')
  .description('remove a pack')
  .action(async (name) => (await import('./packs.ts')).removePack(name));

program
  .command('export')
  .description('write generated items to standard output, as JSON Lines')
  .addOption(choice('--game <game>', 'the game', GAME_NAMES).makeOptionMandatory())
  .addOption(choice('--split <split>', 'the split', SPLITS).default('train'))
  .option('--count <rows>', 'how many rows', wholeNumber(1, 1e8), 1000)
  .addOption(choice('--level <level>', 'one level, instead of all three in turn', LEVELS))
  .addOption(choice('--language <language>', 'the language', [...LANGUAGES, 'mixed']).default('en'))
  .option('--seed <seed>', 'the seed', wholeNumber(0, 2 ** 32 - 1), 0)
  .action(async (options) => (await import('./export.ts')).exportItems(options));

program
  .command('backup <file>')
  .description('write the players, matches and packs to a file')
  .action(async (file) => (await import('./backup.ts')).backup(file));

program
  .command('restore <file>')
  .description('read a backup into an empty store, of either kind')
  .action(async (file) => (await import('./backup.ts')).restore(file));

// A reader such as `head` may leave early, and the command still has its store to close.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  if (existsSync('.env')) process.loadEnvFile();
  await program.parseAsync();
} catch (error) {
  console.error(`shield-arena: ${inert((error as Error).message)}`);
  process.exit(1);
}
