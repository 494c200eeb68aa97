import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 5;

let sliceEnd = 0;
let lastInLine = Promise.resolve();

async function beginSlice(): Promise<void> {
  await nextTurn();
  sliceEnd = performance.now() + SLICE_MS;
}

/**
 * Long work awaits this between its steps, so that other callers never wait for more than a slice of it. Long works
 * take turns, so many of them hold others up no longer than one does.
 */
export async function giveWay(): Promise<void> {
  if (performance.now() < sliceEnd) return;
  lastInLine = lastInLine.then(beginSlice);
  await lastInLine;
}

/** Does some work on each item in turn, and gives way in between. */
export async function inSlices<Item>(items: Iterable<Item>, work: (item: Item) => unknown): Promise<void> {
  for (const item of items) {
    work(item);
    await giveWay();
  }
}
