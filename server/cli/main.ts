#!/usr/bin/env node
import { Command } from 'commander';
import { LANGUAGES, LEVELS, SPLITS } from '../../shared/games/common.ts';
import { GAME_NAMES } from '../../shared/games/index.ts';
import { VERSION } from '../package.ts';
import { addEvalCommands } from './eval/commands.ts';
import { choice, collect, wholeNumber } from './options.ts';
import { inert } from './terminal.ts';
import { enterWorkingFolder } from './working-folder.ts';

// Each command's code is loaded when it runs, so that none waits for another's libraries.
const program = new Command('shield-arena')
  .description('Learn, and prove, that you can spot prompt injection and phishing.')
  .version(VERSION);

program
  .command('serve', { isDefault: true })
  .description('run the arena')
  .option('--lan', 'open it to the local network')
  .action(async (options) => (await import('./serve.ts')).serve(options));

addEvalCommands(program);

program
  .command('import <paths...>')
  .description(
    'make a pack from CSV, TSV, JSON, JSON Lines, YAML, Parquet or mail files, folders of mail, or https URLs',
  )
  .option('--name <name>', "the pack's name (default: the first file's)")
  .addOption(choice('--game <game>', 'its game (default: emails for mail, else prompts)', GAME_NAMES))
  .option('--text-column <name>', 'the column with the text')
  .option('--label-column <name>', 'the column with the label')
  .option('--category-column <name>', 'the column that groups the rows in a report')
  .option('--label <label>', "every row's label, or, as SPELLING=LABEL, what a spelling means (repeatable)", collect)
  .option('--encoding <name>', "a text file's encoding (default: UTF-8)")
  .option('--source <text>', "where the data comes from (default: the files' names)")
  .option('--licence <text>', "the data's licence")
  .option('--sealed', 'keep it private, for exams that the operator sets')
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
  await enterWorkingFolder();
  await program.parseAsync();
} catch (error) {
  console.error(`shield-arena: ${inert((error as Error).message)}`);
  process.exit(1);
}
