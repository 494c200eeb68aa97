import type { Accuracy, Figure, Outcome, Result } from '../../../shared/players.ts';
import { placeOf, type Match, type Seat } from '../matches/match.ts';
import type { Player } from '../players/players.ts';
import { boardId, ladderId, overall, type Books } from './ladders.ts';
import { HOUSE, rateMatch, ratingOf, UNRATED } from './rating.ts';
import { addRun, NO_RUNS, scoreOf } from './score.ts';

const UNRATED_MATCH: Outcome = { before: null, after: null, counted: false, reason: 'Only quick matches are rated.' };
const UNPLAYED = {
  rating: ratingOf(UNRATED),
  score: { value: 0, mean: 0, high: 0, results: 0, provisional: true } satisfies Figure,
};

function accuracyAfter(accuracy: Accuracy, { setup }: Match, seat: Seat): Accuracy {
  const tallies = structuredClone(accuracy[setup.info.game]) ?? { technique: {}, language: {} };
  seat.answers.forEach((answer, round) => {
    for (const facet of ['technique', 'language'] as const) {
      const tally = (tallies[facet][setup.items[round]![facet]] ??= { correct: 0, total: 0 });
      tally.correct += Number(answer.correct);
      tally.total++;
    }
  });
  // By technique, a sealed pack's results would tell a player which of its answers they had right.
  return setup.info.sealed ? accuracy : { ...accuracy, [setup.info.game]: tallies };
}

/** The boards that a match moves: its game's and the global one. */
export function boardsMovedBy({ setup: { info, books } }: Match): string[] {
  if (info.mode === 'private') return [];
  const board = info.mode === 'run' ? 'score' : 'rating';
  return [boardId(board, info.game, books), boardId(board, 'all', books)];
}

function ladderAfter(
  player: Player,
  match: Match,
  seat: Seat,
  books: Books,
): [Partial<Player>, Figure, Pick<Outcome, 'counted' | 'reason'>] {
  const ladder = ladderId(match.game.name, books);
  if (match.setup.info.mode === 'run') {
    const runs = addRun(player.runs[ladder] ?? NO_RUNS, seat.points, match.setup.info.rounds);
    return [{ runs: { ...player.runs, [ladder]: runs } }, scoreOf(runs, match.game), { counted: true, reason: null }];
  }
  const opponents = [...match.seats.values()]
    .filter((other) => other !== seat)
    .map(({ player: { player_id, kind }, skill, points }) => ({
      ...skill!,
      id: kind === 'house' && seat.player.kind !== 'house' ? HOUSE : player_id,
      points,
    }));
  const { rated, ...verdict } = rateMatch(player.ratings[ladder] ?? UNRATED, seat.points, opponents);
  return [{ ratings: { ...player.ratings, [ladder]: rated } }, ratingOf(rated), verdict];
}

/** A player's record after a finished match, and the line that it adds to their history. */
export function credit(before: Player, match: Match, seat: Seat): { player: Player; result: Result } {
  const { match_id, game, mode, rounds } = match.setup.info;
  const { books } = match.setup;
  const player = { ...before, results: before.results + 1, accuracy: accuracyAfter(before.accuracy, match, seat) };
  let outcome = UNRATED_MATCH;
  const [ownBoard, globalBoard] = boardsMovedBy(match);
  if (ownBoard && globalBoard) {
    const board = mode === 'run' ? 'score' : 'rating';
    const [changes, figure, verdict] = ladderAfter(before, match, seat, books);
    const figures = { ...before.figures, [ownBoard]: figure };
    figures[globalBoard] = overall(board, books, figures, UNPLAYED[board]);
    Object.assign(player, changes, { figures });
    const earlier = before.figures[ownBoard]?.value ?? (board === 'rating' ? UNPLAYED.rating.value : null);
    outcome = { before: earlier, after: figure.value, ...verdict };
  }
  const standing = { place: placeOf(match, seat), players: match.seats.size, points: seat.points };
  return { player, result: { match_id, game, mode, rounds, finished_at: match.until, ...standing, ...outcome } };
}
