const GOLDEN = 0x9e3779b9 | 0;

/** It gives a signed integer, which V8 keeps without allocating. */
function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  value = Math.imul(value ^ (value >>> 15), 0x735a2d97);
  return value ^ (value >>> 15);
}

/** A keyed permutation of 0..size-1: a Feistel network, walked until it lands in range. */
function permute(position: number, size: number, key: number): number {
  const halfBits = (33 - Math.clz32(size)) >> 1;
  const mask = (1 << halfBits) - 1;
  do {
    let left = position >>> halfBits;
    let right = position & mask;
    for (let round = 1; round <= 4; round++) {
      const next = left ^ (mix(key + Math.imul(round, GOLDEN) + right) & mask);
      left = right;
      right = next;
    }
    position = ((left << halfBits) | right) >>> 0;
  } while (position >= size);
  return position;
}

/**
 * The randomness of one round, of two kinds.
 *
 * A walking draw (`withoutRepeat`, `indexWithoutRepeat`) spends one digit of the round's index on a seed-keyed permutation. Two rounds of
 * one seed therefore differ in some walking draw, so long as the sizes drawn from multiply to more than the index.
 * That is why no item repeats, and it needs every walking draw made while `rest` is above 0 to show in the item.
 *
 * A free draw (`random`, `chance`, `between`, `atRandom`) is independent of everything else. Labels are drawn this way.
 */
export class Draw {
  /** The part of the index that no walking draw has spent yet. */
  rest: number;
  private path: number;
  private key: number;
  private counter: number;
  private readonly stream: number;

  /** `seed` has up to 53 bits. Draws with another `salt` are unrelated. */
  constructor(
    seed: number,
    readonly index: number,
    salt = 0,
  ) {
    this.rest = index;
    this.path = mix(seed >>> 0);
    this.key = mix(mix(Math.floor(seed / 2 ** 32) + Math.imul(salt + 1, GOLDEN)) ^ this.path);
    this.counter = mix(this.path + mix(index + GOLDEN));
    this.stream = mix(this.key ^ mix(index));
  }

  indexWithoutRepeat(size: number): number {
    let choice = (this.key >>> 0) % size;
    if (this.rest > 0) {
      const digit = this.rest % size;
      this.rest = (this.rest - digit) / size;
      if (digit > 0) choice = (choice + 1 + permute(digit - 1, size - 1, this.path)) % size;
    }
    this.path = mix(this.path + choice + GOLDEN);
    this.key = mix(this.key ^ this.path);
    return choice;
  }

  withoutRepeat<T>(options: readonly T[]): T {
    return options[this.indexWithoutRepeat(options.length)]!;
  }

  /** Randomness for text that may not show in the item: its walking draws spend nothing of this round's index. */
  independent(): Draw {
    return new Draw(this.between(0, 2 ** 32 - 1), 0);
  }

  random(): number {
    this.counter = (this.counter + GOLDEN) | 0;
    return (mix(mix(this.counter) ^ this.stream) >>> 0) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.random() < probability;
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  atRandom<T>(options: readonly T[]): T {
    return options[Math.floor(this.random() * options.length)]!;
  }
}
