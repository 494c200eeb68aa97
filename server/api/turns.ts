/**
 * With a thousand sockets, one turn of the event loop would start a thousand steps before it finished any, and they
 * would all outlive the garbage collector's cheap passes. Starting a few each turn keeps few in flight.
 */
const STARTS_PER_TURN = 32;

const queued: (() => void)[] = [];
let started = 0;

function nextTurn(): void {
  started = 0;
  for (const start of queued.splice(0, STARTS_PER_TURN)) inTurn(start);
}

/** Calls `start` now if this turn has room, and otherwise in a later one, first come first served. */
export function inTurn(start: () => void): void {
  if (started === STARTS_PER_TURN) return void queued.push(start);
  if (started++ === 0) setImmediate(nextTurn);
  start();
}
