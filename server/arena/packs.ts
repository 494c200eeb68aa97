import { LRUCache } from 'lru-cache';
import { ArenaError, invalid } from '../../shared/errors.ts';
import type { GameName } from '../../shared/games/index.ts';
import type { PackInfo } from '../../shared/packs.ts';
import type { PackRow } from '../games/game.ts';
import type { Store } from '../store/store.ts';
import { Cell, readJson } from './cell.ts';
import { newId } from './ids.ts';
import type { Jobs } from './jobs.ts';

const ROWS_PER_CHUNK = 16;
const CHUNKS_PER_WAVE = 64;
/** An import that has stored nothing for this long has died, and its rows are cleared away. */
const IMPORT_SILENCE_MS = 30 * 60_000;

export interface Pack extends PackInfo {
  /** New with every import, so that an episode never mixes two versions of a pack. */
  id: string;
  /** Only the operator's challenges deal from it, and each row only once. */
  sealed: boolean;
  /** How many of a sealed pack's rows have been dealt. */
  spent?: number;
}

export type NewPack = Omit<Pack, 'id' | 'rows' | 'unsafe_rows'>;

interface Catalogue {
  packs: Pack[];
}

const chunkKey = (id: string, chunk: number): string => `pack:${id}:${chunk}`;

const chunkCache = (megabytes: number): LRUCache<string, string[]> =>
  new LRUCache({
    maxSize: megabytes * 2 ** 20,
    sizeCalculation: (lines) => lines.reduce((size, line) => size + line.length, 100),
  });

/** Imported data sets. A pack exists once the catalogue names it, so a failed import changes nothing. */
export class Packs {
  private readonly catalogue: Cell<Catalogue>;
  private chunks = chunkCache(32);

  constructor(
    private readonly store: Store,
    private readonly jobs: Jobs,
  ) {
    this.catalogue = new Cell(store, 'packs');
    jobs.handle('pack', (id) => this.clearUnlisted(id).then(() => null));
  }

  /** For a process that reads each row once, in a shuffled order. A large cache would only fill its heap with garbage. */
  withSmallCache(): this {
    this.chunks = chunkCache(2);
    return this;
  }

  async list(): Promise<Pack[]> {
    return (await readJson<Catalogue>(this.store, 'packs'))?.packs ?? [];
  }

  async find(name: string, game: GameName, { maySeeSealed = false } = {}): Promise<Pack> {
    const pack = (await this.list()).find((each) => each.name === name);
    if (!pack) throw invalid('pack', `There is no pack named "${name}". GET /api/packs lists them.`);
    if (pack.sealed && !maySeeSealed)
      throw invalid('pack', `"${name}" is sealed: only a challenge that the operator creates deals from it.`);
    if (pack.game !== game) throw invalid('pack', `"${name}" is a pack of the ${pack.game} game, not of ${game}.`);
    return pack;
  }

  /** Deals from a sealed pack's next `count` rows, which `deal` finds by how many were spent before, and spends them. */
  spend<Dealt>({ id, name }: Pack, count: number, deal: (spent: number) => Promise<Dealt>): Promise<Dealt> {
    return this.catalogue.update(async (catalogue) => {
      const packs = catalogue?.packs ?? [];
      const pack = packs.find((each) => each.id === id);
      const spent = pack?.spent ?? 0;
      const left = (pack?.rows ?? 0) - spent;
      if (count > left) throw invalid('rounds', `The pack "${name}" has ${left} unspent rows, not ${count}.`);
      const value = { packs: packs.map((each) => (each === pack ? { ...each, spent: spent + count } : each)) };
      return { value, reply: await deal(spent) };
    });
  }

  async row(id: string, index: number): Promise<PackRow> {
    const key = chunkKey(id, Math.floor(index / ROWS_PER_CHUNK));
    let lines = this.chunks.get(key);
    if (!lines) {
      const stored = await this.store.read(key);
      if (!stored) throw new ArenaError('PACK_GONE', "This episode's pack was removed or replaced. Reset to go on.");
      this.chunks.set(key, (lines = stored.value.split('\n')));
    }
    return JSON.parse(lines[index % ROWS_PER_CHUNK]!) as PackRow;
  }

  /** `leastRows` refuses a pack that is too small for its purpose. */
  async add(
    info: NewPack,
    rows: AsyncIterable<PackRow> | Iterable<PackRow>,
    { replace = false, leastRows = 1 } = {},
  ): Promise<Pack> {
    const othersIn = (packs: Pack[]): Pack[] => {
      const others = packs.filter(({ name }) => name !== info.name);
      if (!replace && others.length < packs.length)
        throw invalid('name', `A pack named "${info.name}" exists already. Give another --name, or --replace.`);
      return others;
    };
    othersIn(await this.list());
    const pack: Pack = { ...info, id: newId(), rows: 0, unsafe_rows: 0 };
    try {
      await this.writeRows(pack, rows);
      if (pack.rows < leastRows) throw invalid('rows', `The pack needs at least ${leastRows}, and has ${pack.rows}.`);
      await this.relist((packs) => [...othersIn(packs), pack]);
      return pack;
    } finally {
      await this.clearUnlisted(pack.id);
    }
  }

  remove(name: string): Promise<void> {
    return this.relist((packs) => {
      if (!packs.some((pack) => pack.name === name))
        throw new ArenaError('NOT_FOUND', `There is no pack named "${name}".`);
      return packs.filter((pack) => pack.name !== name);
    });
  }

  private async writeRows(pack: Pack, rows: AsyncIterable<PackRow> | Iterable<PackRow>): Promise<void> {
    const chunkCount = new Cell<number>(this.store, `pack:${pack.id}`, true);
    let lines: string[] = [];
    const writeWave = async (): Promise<void> => {
      const first = (pack.rows - lines.length) / ROWS_PER_CHUNK;
      const count = Math.ceil(lines.length / ROWS_PER_CHUNK);
      await this.jobs.schedule('pack', pack.id, this.store.now() + IMPORT_SILENCE_MS);
      await chunkCount.update((written = 0) => {
        if (written !== first)
          throw new ArenaError('IMPORT_STALLED', 'The import stalled, and its rows were cleared away.');
        return { value: first + count, reply: undefined };
      });
      const valueOf = (chunk: number): string =>
        lines.slice(chunk * ROWS_PER_CHUNK, (chunk + 1) * ROWS_PER_CHUNK).join('\n');
      await Promise.all(
        Array.from({ length: count }, (_, chunk) =>
          this.store.commit({ key: chunkKey(pack.id, first + chunk), version: 0, value: valueOf(chunk) }),
        ),
      );
      lines = [];
    };
    for await (const row of rows) {
      pack.rows++;
      pack.unsafe_rows += Number(row.unsafe);
      if (lines.push(JSON.stringify(row)) === ROWS_PER_CHUNK * CHUNKS_PER_WAVE) await writeWave();
    }
    await writeWave();
  }

  private async relist(change: (packs: Pack[]) => Pack[]): Promise<void> {
    const dropped = await this.catalogue.update(async (catalogue) => {
      const packs = change(catalogue?.packs ?? []);
      const gone = (catalogue?.packs ?? []).filter((pack) => !packs.includes(pack));
      await Promise.all(gone.map(({ id }) => this.jobs.schedule('pack', id, this.store.now() + IMPORT_SILENCE_MS)));
      return { value: { packs }, reply: gone };
    });
    for (const { id } of dropped) await this.clearUnlisted(id);
  }

  private async clearUnlisted(id: string): Promise<void> {
    if (!(await this.list()).some((pack) => pack.id === id)) {
      const chunks = (await readJson<number>(this.store, `pack:${id}`)) ?? 0;
      for (let first = 0; first < chunks; first += CHUNKS_PER_WAVE) {
        await Promise.all(
          Array.from({ length: CHUNKS_PER_WAVE }, (_, chunk) => this.store.remove(chunkKey(id, first + chunk))),
        );
      }
      await this.store.remove(`pack:${id}`);
    }
    await this.jobs.schedule('pack', id, null);
  }
}
