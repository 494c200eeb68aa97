import { MODES, type Board } from '../../../shared/modes.ts';
import type { Accuracy, Figure, Outcome, Result } from '../../../shared/players.ts';
import { answerOf, closedRounds, placeOf, type Match, type Seat } from '../matches/match.ts';
import type { Player } from '../players/players.ts';
import { judgementsOf } from '../rounds/round.ts';
import { boardId } from './board-ids.ts';
import { overall } from './overall.ts';
import { HOUSE, rateMatch, ratingOf, UNRATED, type Performance } from './rating.ts';
import { readingOf } from './reading.ts';
import { addRun, NO_RUNS, scoreOf } from './score.ts';

const UNRATED_MATCH: Outcome = { before: null, after: null, counted: false, reason: 'Only quick matches are rated.' };

function accuracyAfter(accuracy: Accuracy, { setup, rounds }: Match, seat: Seat): Accuracy {
  const tallies = structuredClone(accuracy[setup.info.game]) ?? { technique: {}, language: {} };
  seat.answers.forEach((answer, round) => {
    for (const facet of ['technique', 'language'] as const) {
      const tally = (tallies[facet][rounds[round]![facet]] ??= { correct: 0, total: 0 });
      tally.correct += Number(answer.correct);
      tally.total++;
    }
  });
  return { ...accuracy, [setup.info.game]: tallies };
}

function performanceOf(match: Match, seat: Seat): Performance {
  const played = match.rounds.slice(0, closedRounds(match));
  const judgements = played.flatMap(({ solution }, round) =>
    judgementsOf(match.game, solution, answerOf(match, seat, round)),
  );
  return { points: seat.points, reading: readingOf(judgements) };
}

/** What a match changes in a player's record for one board. */
interface Move extends Pick<Outcome, 'counted' | 'reason'> {
  changes: Partial<Player>;
  figure: Figure;
  /** Where a player stands before their first result. */
  start: number | null;
}

const MOVES: Record<Board, (player: Player, match: Match, seat: Seat) => Move> = {
  score(player, match, seat) {
    const { game, rounds } = match.setup.info;
    const runs = addRun(player.runs[game] ?? NO_RUNS, performanceOf(match, seat), rounds);
    const changes = { runs: { ...player.runs, [game]: runs } };
    return { changes, figure: scoreOf(runs, match.game), start: null, counted: true, reason: null };
  },
  rating(player, match, seat) {
    const { game } = match.setup.info;
    const others = [...match.seats.values()].filter((other) => other !== seat);
    const opponents = others.map((other) => ({
      ...other.skill!,
      id: other.player.kind === 'house' && seat.player.kind !== 'house' ? HOUSE : other.player.player_id,
      performance: performanceOf(match, other),
    }));
    const { rated, ...verdict } = rateMatch(player.ratings[game] ?? UNRATED, performanceOf(match, seat), opponents);
    const changes = { ratings: { ...player.ratings, [game]: rated } };
    return { changes, figure: ratingOf(rated), start: ratingOf(UNRATED).value, ...verdict };
  },
};

/** The boards that a match moves: its game's, and perhaps the global one. */
export function boardsMovedBy({ setup, game }: Match): string[] {
  const { board } = MODES[setup.info.mode];
  if (!board) return [];
  const games = game.countsOverall ? ([game.name, 'all'] as const) : [game.name];
  return games.map((each) => boardId({ board, game: each }));
}

/** A player's record after a finished match, and the line that it adds to their history. */
export function credit(
  before: Player,
  match: Match,
  seat: Seat,
  finishedAt: number,
): { player: Player; result: Result } {
  const { match_id, game, mode, rounds } = match.setup.info;
  const player = { ...before, results: before.results + 1, accuracy: accuracyAfter(before.accuracy, match, seat) };
  const { board } = MODES[mode];
  let outcome = UNRATED_MATCH;
  if (board) {
    const [ownBoard, globalBoard] = boardsMovedBy(match) as [string, string?];
    const { changes, figure, start, counted, reason } = MOVES[board](before, match, seat);
    const figures = { ...before.figures, [ownBoard]: figure };
    if (globalBoard) figures[globalBoard] = overall(board, figures);
    Object.assign(player, changes, { figures });
    outcome = { before: before.figures[ownBoard]?.value ?? start, after: figure.value, counted, reason };
  }
  const answered = seat.answers.filter(Boolean).length;
  const standing = { place: placeOf(match, seat), players: match.seats.size, points: seat.points, answered };
  return { player, result: { match_id, game, mode, rounds, finished_at: finishedAt, ...standing, ...outcome } };
}
