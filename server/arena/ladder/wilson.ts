/**
 * Wilson's interval for the mean of values between 0 and 1, `z` standard errors wide on each side. It assumes the
 * widest spread that such a mean allows, so a few lucky results that happen to agree can't narrow it.
 */
export function wilson(mean: number, count: number, z = 1.96): [low: number, high: number] {
  if (count === 0) return [0, 1];
  const pull = z ** 2 / count;
  const centre = (mean + pull / 2) / (1 + pull);
  const margin = Math.sqrt(pull * mean * (1 - mean) + pull ** 2 / 4) / (1 + pull);
  return [centre - margin, centre + margin];
}
