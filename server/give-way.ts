import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 5;

let sliceEnd = 0;

/** Long work awaits this between its steps, so that other callers never wait for more than a slice of it. */
export async function giveWay(): Promise<void> {
  if (performance.now() < sliceEnd) return;
  await nextTurn();
  sliceEnd = performance.now() + SLICE_MS;
}

/** Does some work on each item in turn, and gives way in between. */
export async function inSlices<Item>(items: Iterable<Item>, work: (item: Item) => unknown): Promise<void> {
  for (const item of items) {
    work(item);
    await giveWay();
  }
}
