import { inSlices } from '../../give-way.ts';
import type { Pool } from '../game.ts';
import { perFamilies } from '../kit/variants.ts';
import { content, type DocumentCarrier, type DocumentFamily, type DocumentVariant, type Kind } from './content.ts';

/** The variants that can go into one kind of document, by what decides their label. */
type Fitting = Record<DocumentFamily['decided_by'], DocumentVariant[]>;

/** What a pool deals from. */
export interface Stock {
  /** Those that some variant fits. */
  carriers: DocumentCarrier[];
  fitting: Map<Kind, Fitting>;
  /** Whether some variant needs a second document. */
  hasAnchors: boolean;
}

function build(families: DocumentFamily[], { language, split, techniques }: Pool): Stock {
  const fitting = new Map<Kind, Fitting>();
  for (const variant of families.flatMap(({ variants }) => variants)) {
    const { decided_by: decidedBy, alone_in: aloneIn } = variant.family;
    // A drill of techniques always has the twin, so it keeps to the kinds that the twin fits.
    for (const kind of new Set(techniques ? variant.kinds : [...variant.kinds, ...aloneIn])) {
      if (!fitting.has(kind)) fitting.set(kind, { facts: [], wording: [] });
      fitting.get(kind)![decidedBy].push(variant);
    }
  }
  const { carriers } = content.inLanguage(language);
  return {
    carriers: carriers.filter((carrier) => fitting.has(carrier.kind) && (carrier.split ?? split) === split),
    fitting,
    hasAnchors: families.some(({ anchor }) => anchor),
  };
}

const slotOf = perFamilies((): { stock?: Stock; capacity?: number } => ({}));

export function stockOf(pool: Pool): Stock {
  const families = content.familiesOf(pool);
  return (slotOf(families).stock ??= build(families, pool));
}

export async function prepare(pool: Pool): Promise<void> {
  const { grammar } = await content.load(pool.language);
  await inSlices(stockOf(pool).carriers, ({ texts }) => grammar.compile(texts));
}

/** The first document of a round is enough to tell it from every other round. */
function roundsIn(pool: Pool): number {
  const { carriers, fitting } = stockOf(pool);
  const { grammar } = content.inLanguage(pool.language);
  const documentsOf = ({ texts, kind }: DocumentCarrier): number => {
    const choices = Object.values(fitting.get(kind)!).map(({ length }) => length || Infinity);
    return grammar.compile(texts).variety * Math.min(...choices);
  };
  return carriers.length && carriers.length * Math.min(...carriers.map(documentsOf));
}

export const capacity = (pool: Pool): number => (slotOf(content.familiesOf(pool)).capacity ??= roundsIn(pool));
