import { claimFormat } from '../arena/format.ts';
import { inert } from './terminal.ts';
import { withArena } from './with-arena.ts';

export const listPacks = (): Promise<void> =>
  withArena(async ({ packs }, place) => {
    const all = await packs.list();
    if (all.length === 0) console.error(`There are no packs in ${place}.`);
    for (const { name, game, rows, unsafe_rows, sealed, spent = 0, source, licence } of all) {
      const facts = [
        game,
        `${rows} rows (${unsafe_rows} unsafe)`,
        sealed && `sealed, ${rows - spent} rows left`,
        source && `from ${source}`,
        licence && `licence ${licence}`,
      ];
      console.log(inert(`${name}: ${facts.filter(Boolean).join(', ')}`));
    }
  });

export const removePack = (name: string): Promise<void> =>
  withArena(async ({ packs, store }) => {
    await claimFormat(store);
    await packs.remove(name);
    console.log(`Removed ${name}.`);
  });
