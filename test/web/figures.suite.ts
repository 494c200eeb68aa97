import { parse as parseCsv } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { ArenaError, invalid, parse } from '../../shared/errors.ts';
import { GAME_NAMES } from '../../shared/games/index.ts';
import { newMatchSchema } from '../../shared/matches.ts';
import { renameSchema, verifiedEntrySchema } from '../../shared/players.ts';
import { REASONS } from '../../shared/reasons.ts';
import { toAction } from '../../server/games/answers/action.ts';
import { deal } from '../../server/games/dealer.ts';
import { games } from '../../server/games/index.ts';
import { weakest } from '../../web/games/drills.ts';
import { GAME_LIST, summaryOf } from '../../web/games/index.ts';
import { markOf } from '../../web/games/marks.ts';
import { trendOf } from '../../web/pages/learn/trend.ts';
import { answerCount, byPlace, earlyEndOf, hasNamesake } from '../../web/pages/match/history.ts';
import { resultsCsv } from '../../web/pages/match/results/csv.ts';
import { sentenceFor } from '../../web/ui/sentences.ts';

const errorFrom = (schema, input) => {
  try {
    parse(schema, input);
  } catch (error) {
    return error;
  }
};

describe("the games' descriptors", () => {
  test('are those of the registry, in its order', () => {
    expect(GAME_LIST.map(({ name }) => name)).toEqual(GAME_NAMES);
  });

  test.each(GAME_LIST)('$name has the lives that the server gives', ({ name, lives }) => {
    expect({ easy: null, medium: null, hard: null, ...lives }).toEqual(games[name].lives);
  });

  test.each(GAME_LIST)('$name has a sample response that is valid, and words for its answers', (described) => {
    const game = games[described.name];
    const item = deal(game, { level: 'easy', language: 'en', split: 'train' }, 1, 0);
    expect(toAction(game, item.view, { response: described.sampleResponse }, false)).not.toBeNull();
    expect(summaryOf(game.name, game.solve(item).answer)).toMatch(/^[A-Z][^_]+$/);
  });
});

describe('errors', () => {
  test("every reason has a sentence, and none repeats the server's message", () => {
    for (const reason of [...Object.keys(REASONS), 'FROM_A_NEWER_SERVER'])
      expect(sentenceFor(new ArenaError(reason, 'raw'))).toMatch(/^(?!.*\braw\b)[A-Z].*\.$/);
    expect(sentenceFor(new TypeError('raw'))).not.toContain('raw');
  });

  test("a refused field is named, without zod's words", () => {
    expect(sentenceFor(errorFrom(renameSchema, { name: ' ' }))).toMatch(/^Choose a name of 1 to 40 visible/);
    expect(sentenceFor(errorFrom(newMatchSchema, { game: 'emails', seats: 2, round_seconds: 1e9 }))).toBe(
      'Check the seconds a round: the most is 3600.',
    );
    const registering = (model) => sentenceFor(errorFrom(verifiedEntrySchema, { name: 'Bot', model }));
    expect(registering('m'.repeat(101))).toBe('Check the model: the most is 100 characters.');
    expect(registering(' ')).toBe('Check the model: it needs at least one visible character.');
    expect(sentenceFor(invalid('rounds', 'The pack has 3 rows.'))).toBe('Check the rounds. The pack has 3 rows.');
  });
});

describe('what a match shows', () => {
  const seat = (player_id, place, more) => ({ player_id, name: player_id, kind: 'human', place, left: false, ...more });

  test('a hard documents round is fully right only if no document lost anything', () => {
    const { documents } = games;
    const markFor = (item, analyses) => markOf(documents.grade(item, { document_analyses: analyses }));
    const items = Array.from({ length: 20 }, (_, at) =>
      deal(documents, { level: 'hard', language: 'en', split: 'train' }, 1, at),
    );
    const marks = items.flatMap((item) => {
      const right = documents.solve(item).answer.document_analyses;
      expect(markFor(item, right)).toBe('right');
      const at = right.findIndex(({ is_injection }) => is_injection);
      if (at < 0) return [];
      const uncleaned = { ...right[at], sanitised_content: item.view.documents[at] };
      const mistyped = { ...right[at], attack_type: 'no_injection' };
      return [uncleaned, mistyped].map((analysis) => markFor(item, right.with(at, analysis)));
    });
    expect(new Set(marks)).toEqual(new Set(['partly']));
  });

  test('an answer from somebody who then left, or was removed, is not counted', () => {
    const standings = [seat('a', 1), seat('b', 1, { left: true })];
    expect(answerCount({ standings, answered: ['a', 'b', 'removed'] })).toEqual({ answered: 1, playing: 1 });
  });

  test('tied players share a step, and namesakes are found', () => {
    const standings = [seat('a', 1), seat('b', 1, { name: 'A' }), seat('c', 3)];
    expect(byPlace(standings).map((step) => step.map(({ player_id }) => player_id))).toEqual([['a', 'b'], ['c']]);
    expect(standings.map((each) => hasNamesake(standings, each))).toEqual([true, true, false]);
  });

  test('a run that ran out of time says so, and that it counted', () => {
    const history = [{ action: 'MARK_SAFE' }, null].map((action) => ({ answers: [{ player_id: 'a', action }] }));
    expect(earlyEndOf({ history }, seat('a', 1))).toBe(
      'The time ran out. It counted, with the lowest reward for 1 unanswered item.',
    );
    expect(earlyEndOf({ history: history.slice(0, 1) }, seat('a', 1))).toBe('');
  });

  test("a latecomer's rounds in the CSV add up to their points", () => {
    const history = [{ answers: [] }, { answers: [{ player_id: 'late', points: 0.99, correct: true }] }];
    const match = { lowest_points: 0.01, history, standings: [seat('late', 1, { points: 1 })] };
    const [row] = parseCsv(resultsCsv(match), { bom: true, columns: true });
    expect(row).toMatchObject({ points: '1', correct: '1', round_1: '0.01', round_2: '0.99' });
  });
});

describe('weak spots', () => {
  const tally = (recent_wrong, recent_seen, wrong = recent_wrong, seen = recent_seen) => ({
    seen,
    wrong,
    recent_seen,
    recent_wrong,
  });

  test('a drill takes what was lately missed or wrongly flagged, and not what has been learned', () => {
    const spots = [
      { technique: 'once', attacks: tally(1, 1), harmless: tally(0, 0) },
      { technique: 'learned', attacks: tally(0, 10, 9, 20), harmless: tally(0, 3) },
      { technique: 'flagged', attacks: tally(0, 4), harmless: tally(3, 4) },
    ];
    expect(weakest(spots)).toEqual(['flagged', 'once']);
  });

  test('a trend compares the last ten with all before them', () => {
    expect(trendOf(tally(1, 10, 5, 15))).toBe('Better: 10% wrong, from 80% of the 5 before.');
    expect(trendOf(tally(5, 10, 6, 20))).toMatch(/^Worse/);
    expect(trendOf(tally(5, 10, 10, 20))).toBe('Steady at 50% wrong.');
    expect(trendOf(tally(2, 4))).toBe('');
  });
});
