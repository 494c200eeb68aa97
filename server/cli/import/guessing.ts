import type { Game, PackRow } from '../../games/game.ts';
import { withPart } from '../../games/parts.ts';

const MOST_GUESSED = 0.6;

/** Passes the rows on, and fails at their end if one answer, given every time, would rank well on them. */
export async function* unguessable(game: Game, rows: AsyncIterable<PackRow>): AsyncGenerator<PackRow> {
  const right = new Map<string, number>();
  let count = 0;
  for await (const row of rows) {
    const item = withPart(game, 'fromPack').fromPack(row, 'easy', 0);
    for (const [answer, action] of Object.entries(game.bareAnswers(item.view)))
      if (game.grade(item, action).correct) right.set(answer, (right.get(answer) ?? 0) + 1);
    count++;
    yield row;
  }
  for (const [answer, times] of right) {
    if (times > MOST_GUESSED * count)
      throw new Error(
        `Always answering ${answer} is right in ${times} of these ${count} rows. A sealed pack allows ${100 * MOST_GUESSED}%, so balance its labels.`,
      );
  }
}
