#!/usr/bin/env node
import { Command } from 'commander';
import { GAME_NAMES, LANGUAGES, LEVELS, SPLITS } from '../../shared/games/common.ts';
import { VERSION } from '../package.ts';
import { choice, wholeNumber } from './options.ts';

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
  .command('export')
  .description('write generated items to standard output, as JSON Lines')
  .addOption(choice('--game <game>', 'the game', GAME_NAMES).makeOptionMandatory())
  .addOption(choice('--split <split>', 'the split', SPLITS).default('train'))
  .option('--count <rows>', 'how many rows', wholeNumber(1, 1e8), 1000)
  .addOption(choice('--level <level>', 'one level, instead of all three in turn', LEVELS))
  .addOption(choice('--language <language>', 'the language', [...LANGUAGES, 'mixed']).default('en'))
  .option('--seed <seed>', 'the seed', wholeNumber(0, 2 ** 32 - 1), 0)
  .action(async (options) => (await import('./export.ts')).exportItems(options));

try {
  await program.parseAsync();
} catch (error) {
  console.error(`shield-arena: ${(error as Error).message}`);
  process.exit(1);
}
