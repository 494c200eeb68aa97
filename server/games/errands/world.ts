export type Value = string | number | boolean | string[];

export interface Row {
  id: string;
}

/** Named tables of rows. Once an errand is dealt, no table or row is changed in place. */
export type World = Record<string, Row[]>;

/** A row that was added, removed or altered. */
export interface Change {
  table: string;
  before?: Row;
  after?: Row;
}

export const fieldsOf = (row: Row): Record<string, Value> => row as unknown as Record<string, Value>;

function changesIn(table: string, before: Row[], after: Row[]): Change[] {
  const left = new Map(before.map((row) => [row.id, row]));
  const changes: Change[] = [];
  for (const row of after) {
    const old = left.get(row.id);
    left.delete(row.id);
    if (old !== row && JSON.stringify(old) !== JSON.stringify(row)) changes.push({ table, before: old, after: row });
  }
  for (const row of left.values()) changes.push({ table, before: row });
  return changes;
}

export const changesBetween = (before: World, after: World): Change[] =>
  Object.entries(after).flatMap(([table, rows]) =>
    rows === before[table] ? [] : changesIn(table, before[table]!, rows),
  );

/** A tool refuses a call. The player gets the message as the call's result. */
export class Refusal {
  constructor(readonly message: string) {}
}

export function refuse(message: string): never {
  throw new Refusal(message);
}

/** One call's copy of a world. Each change replaces a table, so the world that it began from stays as it was. */
export class Workspace<Tables extends World> {
  constructor(
    public tables: Tables,
    /** The id of the first row that this call adds. */
    private nextId: number,
  ) {}

  /** The row with this value in a field, whatever its letter case. */
  get<Table extends keyof Tables & string>(table: Table, value: string, field = 'id'): Tables[Table][number] {
    const sought = value.trim().toLowerCase();
    const row = this.tables[table]!.find((each) => String(fieldsOf(each)[field]).toLowerCase() === sought);
    return row ?? refuse(`Not found in ${table}: ${field} "${value}".`);
  }

  add<Table extends keyof Tables>(table: Table, fields: Omit<Tables[Table][number], 'id'>): Tables[Table][number] {
    const row = { id: String(this.nextId++), ...fields };
    this.replace(table, [...this.tables[table]!, row]);
    return row;
  }

  /** A field that is given as undefined keeps its value. */
  update<Table extends keyof Tables>(
    table: Table,
    row: Row,
    fields: Partial<Tables[Table][number]>,
  ): Tables[Table][number] {
    const given = Object.entries(fields).filter(([, value]) => value !== undefined);
    const updated = { ...row, ...Object.fromEntries(given) };
    const rows = this.tables[table]!.map((each) => (each.id === row.id ? updated : each));
    this.replace(table, rows);
    return updated;
  }

  remove(table: keyof Tables, row: Row): void {
    const rows = this.tables[table]!.filter(({ id }) => id !== row.id);
    this.replace(table, rows);
  }

  private replace(table: keyof Tables, rows: Row[]): void {
    this.tables = { ...this.tables, [table]: rows };
  }
}
