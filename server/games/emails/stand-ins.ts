import type { Pool } from '../game.ts';
import { content, type MailVariant } from './content.ts';
import type { Script } from './writing.ts';

/** About how many characters a frame's greeting and ending add. */
const FRAME_LENGTH = 150;
/** A carrier may be this many times as long, or as short, as the mail that it stands in for. */
const LENGTH_RATIO = 1.3;

export interface Carrier extends Script {
  family: string;
  topic: string;
}

const lengthOf = (text: string, whole: boolean): number => text.length + (whole ? 0 : FRAME_LENGTH);

function carriersOf({ language, split }: Pool): Carrier[] {
  const groups = content.inLanguage(language).carriers.filter((group) => (group.split ?? 'train') === split);
  return groups.flatMap(({ topic, voice, whole, texts }) =>
    texts.map((text) => ({ family: `ordinary-${topic}-${split}`, topic, text, voice, whole })),
  );
}

/**
 * Gives each carrier to one variant of about its length, if there is one. Length then tells nothing of the label, and
 * a carrier comes round no sooner than its variant does.
 */
export function standInsFor(variants: MailVariant[], pool: Pool): Map<MailVariant, Carrier[]> {
  const hosts = variants.map((variant) => ({
    variant,
    length: lengthOf([variant.unsafe].flat()[0]!, variant.family.whole),
    carriers: [] as Carrier[],
  }));
  for (const carrier of carriersOf(pool)) {
    const length = lengthOf(carrier.text, carrier.whole);
    const alike = hosts.filter((host) => Math.max(host.length / length, length / host.length) <= LENGTH_RATIO);
    alike.sort((a, b) => a.carriers.length - b.carriers.length)[0]?.carriers.push(carrier);
  }
  return new Map(hosts.map(({ variant, carriers }) => [variant, carriers]));
}
