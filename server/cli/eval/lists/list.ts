/** An array, or something that takes less memory than one. */
export interface List<Value> {
  readonly length: number;
  at(position: number): Value | undefined;
}

/** Like an array's `map`, but it stores nothing: each value is worked out when it is asked for. */
export const mapped = <From, To>(list: List<From>, valueOf: (value: From, position: number) => To): List<To> => ({
  length: list.length,
  at: (position) => valueOf(list.at(position)!, position),
});

export const picked = <Value>(list: List<Value>, positions: List<number>): List<Value> =>
  mapped(positions, (position) => list.at(position)!);

export function forEach<Value>(list: List<Value>, visit: (value: Value, position: number) => void): void {
  for (let position = 0; position < list.length; position++) visit(list.at(position)!, position);
}

export function sumOf<Value>(list: List<Value>, valueOf: (value: Value, position: number) => number): number {
  let sum = 0;
  forEach(list, (value, position) => (sum += valueOf(value, position)));
  return sum;
}

/** How many values of an ascending list are under `limit`, or with `orEqual` no more than it. */
export function countUnder(sorted: List<number>, limit: number, orEqual = false): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const value = sorted.at(middle)!;
    if (value < limit || (orEqual && value === limit)) low = middle + 1;
    else high = middle;
  }
  return low;
}
