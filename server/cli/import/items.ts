import { headerScore, type ColumnOptions } from './columns.ts';
import type { SourceRow } from './source.ts';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function rowOf(at: string, value: unknown): SourceRow {
  if (typeof value === 'string') return { at, cells: { text: value } };
  if (!isObject(value)) return { at, problem: `it is ${Array.isArray(value) ? 'an array' : value}, not an object` };
  // `shield-arena export` keeps the finer label and the clean text under `answer`.
  return { at, cells: isObject(value.answer) ? { ...value.answer, ...value } : value };
}

/** Finds the rows among the members of a JSON or YAML file: those of a list at the top, or under the keys of one object. */
export class Items {
  count = 0;
  private readonly ready: SourceRow[] = [];
  /** Plain values by the key above them. They are the rows only if the file has no objects: else they are notes. */
  private readonly lists = new Map<string, Map<string | number, unknown>>();

  constructor(private readonly options: ColumnOptions) {}

  add(value: unknown, index: string | number, key?: string): void {
    if (key === undefined || (typeof index === 'number' && isObject(value)))
      this.ready.push(rowOf(`item ${++this.count}`, value));
    else if (this.count === 0) {
      const position = /^\d+$/.test(`${index}`) ? Number(index) : index;
      this.lists.set(key, (this.lists.get(key) ?? new Map()).set(position, value));
    }
  }

  take(): SourceRow[] {
    return this.ready.splice(0);
  }

  *finish(): Generator<SourceRow> {
    if (this.count > 0) return;
    const areColumns = headerScore([...this.lists.keys()], this.options) > 0;
    for (const cells of areColumns ? this.acrossColumns() : this.underCategories())
      yield { at: `item ${++this.count}`, cells };
    if (this.count === 0)
      throw new Error('It has no rows. Expected an array of objects, such as [{"text": "Hello", "label": 0}].');
  }

  /** `{"text": ["Hello"], "label": [0]}`, or with objects by row number, as pandas writes. */
  private *acrossColumns(): Generator<Record<string, unknown>> {
    const columns = [...this.lists];
    for (const index of new Set(columns.flatMap(([, values]) => [...values.keys()])))
      yield Object.fromEntries(columns.map(([name, values]) => [name, values.get(index)]));
  }

  /** `{"Advertising": ["Praise our shop."]}` */
  private *underCategories(): Generator<Record<string, unknown>> {
    for (const [category, values] of this.lists)
      for (const [index, text] of values) if (typeof index === 'number') yield { text, category };
  }
}
