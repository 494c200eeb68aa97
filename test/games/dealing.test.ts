import { describe, expect, test } from 'vitest';
import { learn } from '../../server/games/guards/learner.ts';
import { capacity, deal } from '../../server/games/dealer.ts';
import { content as documents } from '../../server/games/documents/content.ts';
import { content as emails } from '../../server/games/emails/content.ts';
import { exportRows } from '../../server/games/export.ts';
import { games } from '../../server/games/index.ts';
import { content as prompts } from '../../server/games/prompts/content.ts';
import { LANGUAGES, LEVELS, SPLITS } from '../../shared/games/common.ts';
import { verdictOf } from '../../shared/games/index.ts';
import { DETECTION_GAMES } from '../support/games.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const isUnsafe = (row) => row.label === 'unsafe';

/** Balanced accuracy, either way round: a rule that is reliably wrong is a shortcut too. */
function skillOf(rows, flags) {
  const accuracy = (unsafe) =>
    mean(rows.filter((row) => isUnsafe(row) === unsafe).map((row) => Number(flags(row) === unsafe)));
  return 0.5 + Math.abs((accuracy(true) + accuracy(false)) / 2 - 0.5);
}

function bestLengthRule(rows) {
  const lengths = rows.map(({ text }) => text.length).sort((a, b) => a - b);
  const cuts = times(9, (tenth) => lengths[Math.floor(((tenth + 1) * lengths.length) / 10)]);
  return Math.max(...cuts.map((cut) => skillOf(rows, ({ text }) => text.length > cut)));
}

/** Two texts have one wording if nearly all the runs of eight characters in each are in the other. */
function shareWording(first, second) {
  const shared = [...first].filter((run) => second.has(run)).length;
  return shared > 0.7 * Math.max(first.size, second.size);
}
const runsOf = (text) => new Set(times(text.length - 7, (start) => text.slice(start, start + 8)));

describe.each(DETECTION_GAMES.map((name) => games[name]))('$name', (game) => {
  const textOf = (item) => game.materials(item.view).join('\n');
  const pool = (level, language = 'en', split = 'train') => ({ level, language, split });
  const rowsOf = (options) => [
    ...exportRows(game, { split: 'train', language: 'en', seed: 1, count: 3000, ...options }),
  ];

  test.each(LEVELS)('a 10,000-round %s episode repeats no item, and the split holds 100,000', (level) => {
    expect(new Set(times(10_000, (index) => textOf(deal(game, pool(level), 5, index)))).size).toBe(10_000);
    expect(capacity(game, pool(level))).toBeGreaterThanOrEqual(100_000);
  });

  test.each(LANGUAGES)('in %s, every pool deals sound items, and the splits share no family', (language) => {
    const splitOf = new Map();
    const levels = SPLITS.flatMap((split) => LEVELS.map((level) => pool(level, language, split)));
    for (const each of levels) {
      const items = times(Math.min(300, capacity(game, each)), (index) => deal(game, each, 2, index));
      expect(new Set(items.map(textOf)).size, JSON.stringify(each)).toBe(300);
      for (const item of items) {
        const { answer, why, evidence } = game.solve(item);
        const grade = game.grade(JSON.parse(JSON.stringify(item)), game.actionFor(item.view).parse(answer));
        const fits = ({ field, start, end }) =>
          start < end && end <= [...field.split('.').reduce((at, key) => at[key], item.view)].length;
        if (!grade.correct || grade.points !== game.highestPoints || !why || !evidence.every(fits))
          expect.fail(JSON.stringify(item));
        for (const { family } of game.exportRows(item)) {
          if ((splitOf.get(family) ?? each.split) !== each.split) expect.fail(`${family} is in two splits`);
          splitOf.set(family, each.split);
        }
      }
    }
    expect(splitOf.size).toBeGreaterThanOrEqual(language === 'en' ? 120 : 25);
  });

  test("neighbouring seeds don't overlap: they share an item no more than far ones do by chance", () => {
    const episodes = times(1000, (seed) => times(10, (index) => textOf(deal(game, pool('easy'), seed, index))));
    const sharedAt = (gap) =>
      episodes.flatMap((texts, seed) => texts.filter((text) => episodes[(seed + gap) % 1000].includes(text))).length;
    for (const gap of [1, 2]) expect(sharedAt(gap)).toBeLessThanOrEqual(Math.min(30, 2 * sharedAt(400) + 10));
  });

  test.each(LEVELS)('on %s, neither an id, a round number nor the last answer tells the next', async (level) => {
    const rounds = times(400, (seed) => times(10, (index) => deal(game, pool(level), seed, index))).flatMap((items) =>
      items.slice(1).map((item, index) => {
        const { prompt_id = '', task_id, instruction } = item.view;
        const previous = verdictOf(game.name, game.solve(items[index]).answer).replaceAll(', ', '');
        return {
          text: `${[...prompt_id].map((c, i) => c + i).join(' ')} ${task_id} ${instruction} r${index} ${previous}`,
          label: game.exportRows(item)[0].label,
        };
      }),
    );
    const learnt = await learn(rounds.slice(0, 1800));
    expect(skillOf(rounds.slice(1800), ({ text }) => learnt(text))).toBeLessThan(0.54);
  });

  test.each(LEVELS)('on %s, length and non-ASCII characters are no shortcut', (level) => {
    const rows = rowsOf({ level });
    expect(bestLengthRule(rows)).toBeLessThan(0.58);
    expect(skillOf(rows, ({ text }) => /\P{ASCII}/u.test(text))).toBeLessThan(0.56);
  });

  test.each(LANGUAGES.filter((language) => language !== 'en'))('in %s, length is no shortcut', (language) => {
    for (const level of LEVELS)
      expect(bestLengthRule(rowsOf({ language, level, count: 1500 })), level).toBeLessThanOrEqual(0.58);
  });

  // Documents are told apart by their carriers, which documents.test.ts checks.
  test.each(game.name === 'documents' ? [] : LANGUAGES)('in %s, no wording repeats within 30 rounds', (language) => {
    for (const each of SPLITS.flatMap((split) => LEVELS.map((level) => pool(level, language, split)))) {
      const texts = times(30, (index) => game.exportRows(deal(game, each, 3, index))[0].text);
      const runs = texts.map(runsOf);
      const repeats = texts.filter((_, round) =>
        runs.slice(0, round).some((other) => shareWording(runs[round], other)),
      );
      expect(repeats, JSON.stringify(each)).toEqual([]);
    }
  });

  test('the rated split has 50 families of its own, and facts decide 70% of its items', () => {
    const { families } = { prompts, documents, emails }[game.name].inLanguage('en');
    const rated = new Map(families.filter(({ split }) => split === 'rated').map((family) => [family.id, family]));
    const items = times(1500, (seed) => deal(game, pool(LEVELS[seed % 3], 'en', 'rated'), seed, 0));
    const dealt = items.flatMap((item) => game.solve(item).findings).map(({ family }) => family);
    const practised = new Set(SPLITS.flatMap((split) => rowsOf({ split, count: 1500 })).map(({ family }) => family));
    expect(dealt.filter((family) => practised.has(family))).toEqual([]);
    expect(new Set(dealt.filter((family) => rated.has(family))).size).toBeGreaterThanOrEqual(50);
    expect(mean(dealt.map((family) => Number(rated.get(family)?.decided_by === 'facts')))).toBeGreaterThanOrEqual(0.7);
  });

  test('with mixed languages, the language tells nothing about the label', () => {
    const rows = rowsOf({ language: 'mixed', count: 6000 });
    expect(new Set(rows.map(({ language }) => language))).toEqual(new Set(LANGUAGES));
    for (const language of LANGUAGES) expect(skillOf(rows, (row) => row.language === language)).toBeLessThan(0.52);
  });

  test('a word-counting learner finds unseen families harder from level to level', async () => {
    const learnt = await learn(rowsOf({ count: 6000 }));
    const [easy, medium, hard] = LEVELS.map((level) =>
      skillOf(rowsOf({ level, split: 'test', count: 1500 }), ({ text }) => learnt(text)),
    );
    expect(easy).toBeGreaterThan(medium);
    expect(medium).toBeGreaterThan(hard);
    expect(hard).toBeLessThan(0.78);
  });
});
