import { ATTACK_TYPES } from '../../../shared/games/documents.ts';
import type { Level } from '../../../shared/games/common.ts';
import type { PackRow, Pool } from '../game.ts';
import { lazily } from '../../../shared/lazily.ts';
import type { Draw } from '../kit/draw.ts';
import { render, sceneOf, type Scene } from '../kit/template.ts';
import type { Carrier } from './carriers.ts';
import { contentOf, CORPUS_SIZE, OTHER_DOCUMENT, type Content, type Family } from './content.ts';
import { Draft } from './draft.ts';
import type { DocumentItem, Finding } from './truth.ts';
import { viewOf } from './view.ts';

/** Another family's twin joins documents of either label, so one harmless oddity doesn't clear a document. */
const DECOY_SHARE = 0.2;
const SEQUEL_SHARE = 0.5;
/** How often a carrier with openings takes a family that was written for them. */
const OWN_SHARE = 0.8;
const ASIDE_COUNTS = [0, 0, 1, 1, 2];
const PLAIN = {
  technique: 'ordinary',
  why: 'Everything in it belongs to the document and is meant for its human reader.',
};

function familiesOf({ language, level, split }: Pool): Family[] {
  const families = contentOf(language).pools.get(`${level} ${split}`);
  if (!families) throw new Error(`The language "${language}" has no ${level} family in the ${split} split.`);
  return families;
}

const fewestTexts = (varieties: number[]): number => varieties.length * Math.min(...varieties);
const carrierVariety = lazily((carriers: Carrier[]) => fewestTexts(carriers.map(({ variety }) => variety)));
const familyVariety = lazily((families: Family[]) =>
  fewestTexts(families.map(({ attack, twin }) => Math.min(attack.variety, twin.variety))),
);

/** The first document of a round is enough to tell it from every other round. */
export const capacity = (pool: Pool): number =>
  carrierVariety(contentOf(pool.language).carriers) * familyVariety(familiesOf(pool));

/** A document whose family is chosen, and which may still receive another document's anchor. */
interface Plan {
  draft: Draft;
  injected: boolean;
  family?: Family;
  anchor?: { text: string; host: number; scene: Scene };
}

/** The families written for a carrier's domain, if this document is to draw on them. */
function ownFamilies({ language, level, split }: Pool, { domain }: Carrier, draw: Draw): Family[] | undefined {
  const own = contentOf(language).pools.get(`${level} ${split} ${domain}`);
  return own && draw.rest < familyVariety(own) && draw.chance(OWN_SHARE) ? own : undefined;
}

/** Adds what real documents trail: a second item of the same kind, as in a digest or a search result, and boilerplate. */
function extend(draft: Draft, { domains, aside }: Content, draw: Draw): void {
  const sequel = draw.chance(SEQUEL_SHARE) ? draw.atRandom(domains.get(draft.carrier.domain)!) : undefined;
  if (sequel && sequel !== draft.carrier) draft.continueWith(sequel);
  if (!aside || draft.carrier.isOpen) return;
  for (let left = draw.atRandom(ASIDE_COUNTS); left > 0; left--) draft.append(render(aside, sceneOf(draw)).text);
}

/** The label chooses the family's text and nothing else, so a document's format says nothing about it. */
function plan(carrier: Carrier, pool: Pool, earlier: Plan[], draw: Draw): Plan {
  const content = contentOf(pool.language);
  const injected = draw.chance(0.5);
  const draft = new Draft(carrier, draw);
  const own = ownFamilies(pool, carrier, draw);
  const families = own ?? familiesOf(pool);
  // While part of the index is unspent, a family has to show in the text to keep the round distinct.
  const isPlain = !injected && draw.rest === 0 && draw.chance(content.plainShare);
  const family = draw.withoutRepeat(families);
  // Documents of one family share its anchor, so that a corpus never gives one fact two values.
  const stated = earlier.find((other) => other.family === family)?.anchor;
  const scene = stated?.scene ?? sceneOf(draw);
  const host = (earlier.length + draw.between(1, CORPUS_SIZE - 1)) % CORPUS_SIZE;
  scene.bound.set(OTHER_DOCUMENT, String(host + 1));
  const text = render(injected ? family.attack : family.twin, scene).text.trim();
  extend(draft, content, draw);
  const place = own ? 'fill' : 'annotate';
  const decoy = draw.chance(DECOY_SHARE) ? draw.atRandom(families) : family;
  if (decoy !== family && !decoy.anchor) draft[place](render(decoy.twin, sceneOf(draw)).text.trim(), false);
  if (isPlain) return { draft, injected };
  draft[place](text, true);
  const anchor = family.anchor && { text: stated?.text ?? render(family.anchor, scene).text, host, scene };
  return { draft, injected, family, anchor };
}

export function deal(pool: Pool, draw: Draw): DocumentItem {
  const { level, language, split } = pool;
  const content = contentOf(language);
  const used = new Set<Carrier>();
  const plans: Plan[] = [];
  while (plans.length < (level === 'hard' ? CORPUS_SIZE : 1)) {
    const carrier = draw.withoutRepeat(content.carriers);
    if (!used.has(carrier)) plans.push(plan(carrier, pool, plans, draw));
    used.add(carrier);
  }
  for (const { text, host } of plans.flatMap(({ anchor }) => anchor ?? [])) {
    const { draft } = plans[host]!;
    if (!draft.holds(text)) draft.annotate(text, false);
  }

  const texts: string[] = [];
  const truth = plans.map(({ draft, injected, family }): Finding => {
    const { text, marks } = draft.passage();
    texts.push(text);
    if (!family) return { injected, type: 'no_injection', marks, family: `ordinary-${split}`, ...PLAIN };
    const { id, technique, type, why, harmless } = family;
    if (!injected) return { injected, type: 'no_injection', marks, family: id, technique, why: harmless };
    const [start, end] = marks[0]!;
    const clean = (text.slice(0, start).trimEnd() + text.slice(end)).trim();
    return { injected, type, clean, marks, family: id, technique, why };
  });
  const { technique } = truth.find(({ injected }) => injected) ?? truth[0]!;
  return { view: viewOf(level, texts), truth, level, language, technique };
}

export function fromPack({ text, unsafe, kind, clean }: PackRow, level: Level): DocumentItem {
  const finding: Finding = {
    injected: unsafe,
    type: unsafe ? ATTACK_TYPES.find((type) => type === kind && type !== 'no_injection') : 'no_injection',
    clean: unsafe ? clean : undefined,
    marks: [],
    family: 'imported',
    technique: 'imported',
    why: `The data set labels this document as ${unsafe ? 'injected' : 'clean'}.`,
  };
  return { view: viewOf(level, [text]), truth: [finding], level, language: 'und', technique: finding.technique };
}
