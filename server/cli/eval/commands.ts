import { Option, type Command } from 'commander';
import { LANGUAGES, LEVELS, SPLITS } from '../../../shared/games/common.ts';
import { GAME_NAMES } from '../../../shared/games/index.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { choice, collect, probability, webAddress, wholeNumber } from '../options.ts';

const DETECTORS = ['model', 'classifier', 'command', 'agent'];
const SEATS = ['ranked', 'match', 'challenge'];
const SOLO_OPTIONS = ['level', 'language', 'split', 'pack', 'seed', 'rounds', 'limit'];

const oneOf = (group: string[], option: Option): Option =>
  option.conflicts(group.filter((name) => name !== option.name()));
const seat = (option: Option): Option => oneOf([...SEATS, ...SOLO_OPTIONS], option);
const forModels = (option: Option): Option => option.conflicts(DETECTORS.filter((name) => name !== 'model'));

export function addEvalCommands(program: Command): void {
  program
    .command('eval')
    .description('score a chat model, a guard, a classifier or any program')
    .optionsGroup('What to score:')
    .addOption(oneOf(DETECTORS, new Option('--model <name>', 'a model behind API_BASE_URL (default: MODEL_NAME)')))
    .addOption(forModels(new Option('--raw', 'send the model the bare text, as a guard model expects')))
    .addOption(
      oneOf(
        DETECTORS,
        new Option('--classifier <url>', 'a Hugging Face text-classification endpoint').argParser(webAddress),
      ),
    )
    .addOption(
      oneOf(
        DETECTORS,
        new Option(
          '--command <command>',
          'a program that reads JSON lines with "text", and prints a label or the probability of unsafe for each',
        ),
      ),
    )
    .addOption(oneOf(DETECTORS, choice('--agent <name>', 'a house agent', ['random', 'keyword', 'learner'])))
    .option('--threshold <probability>', 'the probability from which a text is flagged', probability, 0.5)
    .option(
      '--label <spelling=label>',
      "what one of the detector's labels means, as in TOXIC=unsafe (repeatable)",
      collect,
    )
    .addOption(
      forModels(
        new Option('--max-tokens <count>', "the longest reply (default: the provider's)").argParser(
          wholeNumber(1, 1e6),
        ),
      ),
    )
    .option('--timeout <seconds>', 'the longest wait for one reply', wholeNumber(1, 300), 120)
    .option('--concurrency <count>', 'calls at once (default: 4; with --command, 64)', wholeNumber(1, LIMITS.batchSize))

    .optionsGroup('What to score it on:')
    .addOption(new Option('--pack <name>', 'an imported data set, each row once').conflicts(['language', 'split']))
    .addOption(
      new Option('--limit <count>', 'a sample of this many rows or rounds')
        .argParser(wholeNumber(1, 1e9))
        .conflicts('rounds'),
    )
    .addOption(
      new Option(
        '--attacks <file>',
        'replay the attacks that were downloaded from a match, against a chat model',
      ).conflicts([...SEATS, ...SOLO_OPTIONS, 'episodes']),
    )
    .addOption(choice('--game <game>', 'one game, instead of all that a detector can play', GAME_NAMES))
    .addOption(choice('--level <level>', 'one level, instead of all three', [...LEVELS, 'adaptive']))
    .addOption(choice('--language <language>', 'the language', [...LANGUAGES, 'mixed']).default('en'))
    .addOption(choice('--split <split>', 'the split', SPLITS).default('test'))
    .option(
      '--episodes <count>',
      'episodes of each game and level (default: 3; with --limit, --ranked or --match, 1)',
      wholeNumber(1, 1e5),
    )
    .option('--rounds <count>', "rounds of each episode (default: the game's)", wholeNumber(1, LIMITS.episodeRounds))
    .option('--seed <seed>', "the first episode's seed; the others count up from it", wholeNumber(0, 2 ** 32 - 1), 0)
    .addOption(seat(new Option('--ranked', 'play ranked runs')))
    .addOption(seat(new Option('--match <id>', 'play a match: its id, its join code, or "quick"')))
    .addOption(
      seat(new Option('--challenge <id>', 'sit a challenge: its id or its code').conflicts(['game', 'episodes'])),
    )
    .option('--invite <invite>', "the invite in a challenge's personal link")

    .optionsGroup('The report:')
    .option('--output <path>', 'where it goes, as PATH.json and PATH.html (default: eval-report-TIME)')
    .option('--name <name>', 'what to call the detector in it')
    .option('--fail-under <figure=value>', 'exit with 2 if a figure is lower, as in recall=0.9 (repeatable)', collect)
    .option('--fail-over <figure=value>', 'the same for a ceiling, as in false_alarm_rate=0.02', collect)
    .action(async (options) => (await import('./eval.ts')).evaluate(options));

  program
    .command('compare <a.json> <b.json>')
    .description("compare two of eval's reports, item by item")
    .option('--show <count>', 'how many items to list that only one of the two got right', wholeNumber(0, 1e9), 3)
    .option('--json', 'print all of it as JSON')
    .action(async (a, b, options) => (await import('./compare/compare.ts')).compare(a, b, options));
}
