import { hash } from 'node:crypto';
import { countUnder, picked } from './list.ts';
import { Column } from './packed.ts';

/** 52 bits, which a number holds exactly. Among a million texts, two share one about once in 9,000 times. */
const fingerprintOf = (text: string): number => parseInt(hash('sha256', text).slice(0, 13), 16);

/** Finds texts by the order in which they were added, without holding them. Add all of them before the first search. */
export class TextIndex {
  private readonly fingerprints = new Column(Float64Array);
  private order: Uint32Array | undefined;

  add(text: string): void {
    this.fingerprints.push(fingerprintOf(text));
  }

  /** In ascending order. */
  positionsOf(text: string): Uint32Array {
    const { fingerprints } = this;
    this.order ??= new Uint32Array(fingerprints.length)
      .map((_, position) => position)
      .sort((a, b) => fingerprints.at(a) - fingerprints.at(b));
    const sorted = picked(fingerprints, this.order);
    const fingerprint = fingerprintOf(text);
    return this.order.subarray(countUnder(sorted, fingerprint), countUnder(sorted, fingerprint, true));
  }
}
