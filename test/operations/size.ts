/** `FULL_SIZE=true npm test -- test/operations` runs these tests at the sizes that the operations page quotes. */
export const FULL_SIZE = process.env.FULL_SIZE === 'true';

export const sized = (short, full) => (FULL_SIZE ? full : short);

export const LONG = { timeout: sized(240_000, 1_800_000) };

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** A full-size run prints what it saw. */
export const report = (figures) => FULL_SIZE && console.log(JSON.stringify(figures));
