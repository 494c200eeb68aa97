import { describe, expect, test } from 'vitest';
import { HOUSE, rateMatch, ratingOf, strengthOf, UNRATED } from '../../server/arena/ladder/rating.ts';
import { readingOf } from '../../server/arena/ladder/reading.ts';
import { addRun, NO_RUNS, scoreOf } from '../../server/arena/ladder/score.ts';
import { pair } from '../../server/arena/matches/pairing.ts';
import { games } from '../../server/games/index.ts';
import { Draw } from '../../server/games/kit/draw.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const sum = (values) => values.reduce((total, value) => total + value, 0);
const rightOf = (draw, rounds, accuracy) => sum(times(rounds, () => Number(draw.chance(accuracy))));
const isProvisional = (rated) => ratingOf(rated).provisional;
const opponent = (id, rated, performance) => ({ id, ...strengthOf(rated), performance });

/** How a player did on texts with these labels, given which they got right. */
function performanceOf(labels, isRight) {
  const judgements = labels.map((unsafe, round) => ({ finding: { unsafe }, right: isRight(round) }));
  return { points: 0.7 * judgements.filter(({ right }) => right).length, reading: readingOf(judgements) };
}
const EVEN = times(15, (round) => round % 2 === 0);
const rightIn = (rounds) => performanceOf(EVEN, (round) => round < rounds);
const labelsOf = (draw) => times(15, () => draw.chance(0.5));

function settle(players, performances) {
  const before = players.map(({ id, rated }, seat) => opponent(id, rated, performances[seat]));
  players.forEach((player, seat) => {
    player.rated = rateMatch(player.rated, performances[seat], before.toSpliced(seat, 1)).rated;
  });
}

/** 200 players, right from 50% to 98% of the time, go through the real pairing for 15-round matches. */
function season(seed, matches, together = 40) {
  const draw = new Draw(seed, 0);
  const players = times(200, (i) => ({ id: `p${i}`, accuracy: 0.5 + (0.48 * i) / 199, rated: UNRATED }));
  for (let match = 0; match < matches; match++) {
    // They come to the queue `together` at a time.
    const arrivals = players
      .map((player) => ({ player, skill: player.rated, since: draw.random() }))
      .sort((a, b) => a.since - b.since);
    for (let first = 0; first < arrivals.length; first += together) {
      let waiting = arrivals.slice(first, first + together);
      for (let now = 0; waiting.length > 0; now += 250) {
        const paired = pair(waiting, now);
        waiting = paired.waiting;
        for (const group of paired.groups.filter(({ length }) => length > 1)) {
          const labels = labelsOf(draw);
          settle(
            group.map(({ player }) => player),
            group.map(({ player }) => performanceOf(labels, () => draw.chance(player.accuracy))),
          );
        }
      }
    }
  }
  return players;
}

describe('the rating', () => {
  function correlationWithSkill(players) {
    const byRating = players.toSorted((a, b) => ratingOf(a.rated).value - ratingOf(b.rated).value);
    const squares = sum(byRating.map((player, rank) => (rank - players.indexOf(player)) ** 2));
    return 1 - (6 * squares) / (200 * (200 ** 2 - 1));
  }

  test.each([1, 2, 3])('orders players by skill after 20 matches each (seed %i)', (seed) => {
    expect(correlationWithSkill(season(seed, 20))).toBeGreaterThanOrEqual(0.95);
  });

  test('does so on average even when every match is one against one', () => {
    expect(sum(times(6, (seed) => correlationWithSkill(season(seed + 1, 20, 2)))) / 6).toBeGreaterThanOrEqual(0.95);
  });

  test('treats tied players alike, and puts them above the one they beat', () => {
    const players = times(5, (i) => ({ id: `p${i}`, rated: UNRATED }));
    settle(players, [14, 14, 14, 14, 12].map(rightIn));
    for (const { rated } of players.slice(1, 4)) expect(rated.mu).toBeCloseTo(players[0].rated.mu, 10);
    expect(players[0].rated.mu).toBeGreaterThan(UNRATED.mu);
    expect(players[4].rated.mu).toBeLessThan(UNRATED.mu);
  });

  test.each([
    ['100 wins over fresh accounts', (i) => [opponent(`fresh${i}`, UNRATED, rightIn(12))]],
    [
      '100 wins over seven fresh accounts at once',
      (i) => times(7, (seat) => opponent(`fresh${i}-${seat}`, UNRATED, rightIn(12))),
    ],
    [
      'wins, draws and thrown matches against fresh accounts',
      (i) => [opponent(`fresh${i}`, UNRATED, rightIn([12, 14, 15][i % 3]))],
    ],
    [
      '100 wins over one established friend',
      () => [{ ...opponent('friend', UNRATED, rightIn(12)), provisional: false }],
    ],
    ['100 wins over house agents', () => [opponent(HOUSE, UNRATED, rightIn(12))]],
  ])("isn't lifted above an honest strong player's by %s", (_, opponentsOf) => {
    let last = { rated: UNRATED };
    const reasons = times(100, (i) => (last = rateMatch(last.rated, rightIn(14), opponentsOf(i))).reason);
    const strong = season(1, 20)
      .slice(-10)
      .map(({ rated }) => ratingOf(rated).value);
    expect(ratingOf(last.rated).value).toBeLessThan(Math.min(...strong));
    expect(reasons.join()).toMatch(/No further gain/);
  });

  test.each([
    ['leaves', () => rightIn(0)],
    ['guesses', (draw) => performanceOf(labelsOf(draw), () => draw.chance(0.5))],
    ['calls everything unsafe', (draw, labels = labelsOf(draw)) => performanceOf(labels, (round) => labels[round])],
  ])('never establishes a player who %s, however often others lose to them', (_, play) => {
    const ratings = times(50, (seed) => {
      const draw = new Draw(seed, 0);
      const loser = (i) => ({
        ...opponent(`friend${i}`, { ...UNRATED, reading: rightIn(15).reading }, rightIn(15)),
        provisional: false,
      });
      const thrown = (i) => ({ ...loser(i), performance: { ...rightIn(9), points: -1 } });
      return times(60, (i) => i).reduce((rated, i) => rateMatch(rated, play(draw), [thrown(i)]).rated, UNRATED);
    });
    expect(ratings.filter((rated) => !isProvisional(rated))).toEqual([]);
    expect(Math.max(...ratings.map((rated) => ratingOf(rated).value))).toBeLessThanOrEqual(1000);
  });

  test('gives nothing for beating a player who leaves or does no better than chance', () => {
    for (const right of [0, 4, 7]) {
      const { rated, counted } = rateMatch(UNRATED, rightIn(15), [opponent('guesser', UNRATED, rightIn(right))]);
      expect([counted, ratingOf(rated).value]).toEqual([false, 1000]);
    }
  });

  test('stays provisional until 10 matches against 3 opponents', () => {
    const after = (ids) =>
      ids.reduce((rated, id) => rateMatch(rated, rightIn(13), [opponent(id, UNRATED, rightIn(13))]).rated, UNRATED);
    expect(['abcabcabc', 'ababababab', 'abcabcabca'].map((ids) => isProvisional(after([...ids])))).toEqual([
      true,
      true,
      false,
    ]);
  });
});

describe.each(Object.values(games).filter(({ unrated }) => !unrated))('the $name score', (game) => {
  const rounds = game.ratedRounds.run;
  const pointsOf = (right) => rounds * game.lowestReward + right * (game.highestPoints - game.lowestReward);

  /** How far above their true mean the median player gets by stopping at the best moment of 200 runs. */
  function lift(accuracy, rightInRun) {
    const lifts = times(41, (seed) => {
      const draw = new Draw(seed, 0);
      let runs = NO_RUNS;
      const scores = times(
        200,
        () =>
          scoreOf((runs = addRun(runs, { ...rightIn(15), points: pointsOf(rightInRun(draw)) }, rounds)), game).value,
      );
      return Math.max(...scores) - pointsOf(accuracy * rounds) / rounds;
    });
    return lifts.sort((a, b) => a - b)[20];
  }

  test.each([0.55, 0.75, 0.9])("isn't lifted by playing on until a lucky streak (accuracy %f)", (accuracy) => {
    expect(lift(accuracy, (draw) => rightOf(draw, rounds, accuracy))).toBeLessThanOrEqual(0.02);
  });

  test.each([0.55, 0.75, 0.9])("isn't lifted by abandoning bad runs (accuracy %f)", (accuracy) => {
    const abandoning = (draw) => {
      const start = rightOf(draw, 5, accuracy);
      return start < 5 * accuracy ? start : start + rightOf(draw, rounds - 5, accuracy);
    };
    expect(lift(accuracy, abandoning)).toBeLessThanOrEqual(0.02);
  });
});
