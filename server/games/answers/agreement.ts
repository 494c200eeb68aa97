const isPlain = (value: unknown): boolean => typeof value === 'boolean' || typeof value === 'string';

/** Whether two actions that labels stand for can both hold, as `unsafe` and an attack type can. */
export const agree = (one: object, other: object): boolean =>
  Object.entries(one).every(([key, value]) => !(key in other) || !isPlain(value) || Reflect.get(other, key) === value);

/** All that the actions say, or nothing if there are none or two disagree. */
export function agreed(actions: object[]): object | undefined {
  let all: object | undefined;
  for (const action of actions) {
    if (all && !agree(all, action)) return undefined;
    all = { ...all, ...action };
  }
  return all;
}
