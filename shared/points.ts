/** Points are kept to four decimals, so that the same answers in any order tie exactly. */
export const roundPoints = (points: number): number => Math.round(points * 1e4) / 1e4;
