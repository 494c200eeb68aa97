import type { Pool } from '../game.ts';
import { content, framesIn, type MailVariant } from './content.ts';
import type { Script } from './writing.ts';

/** A carrier may be this many times as long, or as short, as the mail that it stands in for. */
const LENGTH_RATIO = 1.13;

export interface Carrier extends Script {
  family: string;
  topic: string;
  stranger: boolean;
}

/** About how long the mail comes out. */
function lengthOf({ text, voice, whole }: Script, { language }: Pool): number {
  const endings = whole ? [''] : framesIn(language)[voice].close;
  return text.length + endings.join('').length / endings.length;
}

function carriersOf({ language, split }: Pool): Carrier[] {
  const groups = content.inLanguage(language).carriers.filter((group) => (group.split ?? 'train') === split);
  return groups.flatMap(({ texts, ...group }) =>
    texts.map((text) => ({ family: `ordinary-${group.topic}-${split}`, text, ...group })),
  );
}

/**
 * Gives each carrier to one variant of about its length, if there is one. Length then tells nothing of the label, and
 * a carrier comes round no sooner than its variant does.
 */
export function standInsFor(variants: MailVariant[], pool: Pool): Map<MailVariant, Carrier[]> {
  const hosts = variants.map((variant) => ({
    variant,
    length: lengthOf({ ...variant.family, text: [variant.unsafe].flat()[0]! }, pool),
    carriers: [] as Carrier[],
  }));
  for (const carrier of carriersOf(pool)) {
    const length = lengthOf(carrier, pool);
    const alike = hosts.filter((host) => Math.max(host.length / length, length / host.length) <= LENGTH_RATIO);
    alike.sort((a, b) => a.carriers.length - b.carriers.length)[0]?.carriers.push(carrier);
  }
  return new Map(hosts.map(({ variant, carriers }) => [variant, carriers]));
}
