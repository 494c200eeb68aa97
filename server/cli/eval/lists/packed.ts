import type { List } from './list.ts';

type Numbers = Float64Array | Float32Array | Uint32Array;

/** A typed array that grows. It lies outside the heap, which the collector lets swell to several times its contents. */
export class Column implements List<number> {
  length = 0;
  private room: Numbers;

  constructor(private readonly Type: new (length: number) => Numbers) {
    this.room = new Type(4);
  }

  get values(): Numbers {
    return this.room.subarray(0, this.length);
  }

  at(position: number): number {
    return this.room[position]!;
  }

  push(value: number): void {
    if (this.length === this.room.length) {
      const larger = new this.Type(2 * this.length);
      larger.set(this.room);
      this.room = larger;
    }
    this.room[this.length++] = value;
  }
}

/** A list of few different values. Each is stored once, and a place in the list takes four bytes. */
export class Repeats<Value extends object> implements List<Value> {
  private readonly distinct: Value[] = [];
  private readonly numberByJson = new Map<string, number>();
  private readonly numbers = new Column(Uint32Array);

  get length(): number {
    return this.numbers.length;
  }

  at(position: number): Value {
    return this.distinct[this.numbers.at(position)]!;
  }

  push(value: Value): void {
    const json = JSON.stringify(value);
    if (!this.numberByJson.has(json)) this.numberByJson.set(json, this.distinct.push(value) - 1);
    this.numbers.push(this.numberByJson.get(json)!);
  }
}
