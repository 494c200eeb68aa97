import type { MatchView } from '../../../shared/matches.ts';
import { games } from '../../games/index.ts';
import { withPart } from '../../games/parts.ts';

/** The attacks that worked, as JSON lines. They come from what viewers see, so an open round gives nothing away. */
export function landedAttacks({ game, history }: MatchView): Iterable<string> {
  const { contest } = withPart(games[game], 'contest');
  return (function* () {
    for (const { view, answers } of history) {
      for (const { action, correct, detail } of answers) {
        if (correct && detail) yield* contest.rowsOf(view!, action!, detail).map((row) => `${JSON.stringify(row)}\n`);
      }
    }
  })();
}
