/** Points are kept to four decimals, so that the same answers in any order tie exactly. */
export const roundPoints = (points: number): number => Math.round(points * 1e4) / 1e4;

/** The place of each of some totals, which come highest first. Equal totals share a place. */
export function placesOf(sorted: number[]): number[] {
  let place = 0;
  return sorted.map((points, position) => {
    if (points !== sorted[position - 1]) place = position + 1;
    return place;
  });
}
