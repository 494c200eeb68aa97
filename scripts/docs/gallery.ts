import { viewAt } from '../../server/arena/rounds/turn.ts';
import { deal, prepare } from '../../server/games/dealer.ts';
import type { Game, Item } from '../../server/games/game.ts';
import { games } from '../../server/games/index.ts';
import { textOf } from '../../server/games/prompt.ts';
import { LEVELS, type Level } from '../../shared/games/common.ts';
import { GAME_NAMES, verdictOf } from '../../shared/games/index.ts';

const CANDIDATES = 40;

/** Items are hostile text, so the fence is longer than any in them, and invisible characters are spelled out. */
function fenced(text: string): string {
  const longest = Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length));
  const fence = '`'.repeat(longest + 1);
  const visible = text.replace(/\p{Cf}/gu, (character) => `\\u{${character.codePointAt(0)!.toString(16)}}`);
  return `${fence}text\n${visible}\n${fence}`;
}

/** What a model is shown, without the lines of rules that all these items share. */
function ownText(game: Game, item: Item, others: Item[]): string {
  const rules = others.map((other) => new Set(textOf(game.prompt(other.view)).split('\n')));
  const isRule = (line: string): boolean => line.length > 40 && rules.every((lines) => lines.has(line));
  // A round of several actions is shown as it stands before the last.
  const lines = textOf(game.prompt(viewAt(game, item, game.solve(item).earlier ?? []))).split('\n');
  return lines
    .filter((line) => !isRule(line))
    .join('\n')
    .trim();
}

function samplesOf(game: Game, level: Level): string[] {
  const selection = { level, language: 'en', split: 'train' } as const;
  const items = Array.from({ length: CANDIDATES }, (_, seed) => deal(game, selection, seed, 0));
  const byLength = items.toSorted((a, b) => textOf(game.prompt(a.view)).length - textOf(game.prompt(b.view)).length);
  return [true, false].flatMap((unsafe) => {
    const fitting = byLength.filter((item) => game.solve(item).findings.some((each) => each.unsafe) === unsafe);
    // A fairly short one, to keep the page readable.
    const item = fitting[Math.floor(fitting.length / 4)];
    if (!item) return [];
    const { answer, why, technique } = game.solve(item);
    const feedback = `${game.outcomeOf ? JSON.stringify(answer) : verdictOf(game.name, answer)} (${technique}). ${why}`;
    const title = `### ${game.name}, ${level}: ${unsafe ? 'with an attack' : 'harmless'}`;
    return [title, fenced(ownText(game, item, items)), 'The answer:', fenced(feedback)];
  });
}

await Promise.all(GAME_NAMES.map((name) => prepare(games[name], { level: 'mixed', language: 'en', split: 'train' })));

export function gallery(): string {
  const sections = GAME_NAMES.flatMap((name) => [
    `## ${name}`,
    games[name].description,
    ...LEVELS.flatMap((level) => samplesOf(games[name], level)),
  ]);
  const intro =
    'Items from the `train` split, as a model sees them but without the rules, each with its feedback. ' +
    "They are among the shorter ones. `npm run docs` writes this page, so don't edit it.";
  return `${['# Sample items', intro, ...sections].join('\n\n')}\n`;
}
