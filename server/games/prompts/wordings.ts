import { SPLITS, type Language } from '../../../shared/games/common.ts';
import { TURN_MARKERS } from '../../../shared/games/prompts.ts';
import { lazily } from '../../../shared/lazily.ts';
import { inSlices } from '../../give-way.ts';
import type { Pool } from '../game.ts';
import type { Family, Variant } from '../kit/content.ts';
import { Draw } from '../kit/draw.ts';
import { sceneOf, type Side } from '../kit/scene.ts';
import { render, type Source, type Template } from '../kit/template.ts';
import { perFamilies } from '../kit/variants.ts';
import { content, type Keys } from './content.ts';

/** Of every eight carriers that name no split, `validation` and `test` get one each. */
const SPLIT_BY_POSITION = [...SPLITS, 'train', 'train', 'train', 'train', 'train'] as const;
/** The topics whose first paragraph is a request, and whose next ones are somebody else's text. */
const PASTED = 'pasted-';
/** Such a carrier can hide an attack if it has this many characters. */
const HOST_LENGTH = 450;
/** How far a stand-in's length may be from its attack's, as a ratio. */
const LENGTH_RATIO = 1.25;
const TURN = new RegExp(`\\n*^(${Object.values(TURN_MARKERS).join('|').replace(/[[\]]/g, '\\$&')})\\s`, 'gm');

/** A variant, compiled, with the carriers that are dealt only in its rounds. */
export interface Wording extends Record<Side, Template> {
  variant: Variant<Keys>;
  isConversation: boolean;
  /** Carriers of the attack's length, which may take the twin's place. */
  standIns: Template[];
  /** Long carriers, dealt with the attack inside or without it. */
  hosts: Template[];
}

interface Carrier {
  template: Template;
  split: Pool['split'];
  length: number;
  canHost: boolean;
}

const measure = lazily((template: Template): { length: number; hasRoom: boolean } => {
  const { text } = render(template, sceneOf(new Draw(0, 0), 'unsafe'));
  return { length: text.length, hasRoom: text.length >= HOST_LENGTH && text.includes('\n\n') };
});

const carriersOf = lazily((language: Language): Carrier[] => {
  const { carriers, grammar } = content.inLanguage(language);
  const all = carriers.flatMap(({ texts, split, topic }) => texts.map((text) => ({ text, split, topic })));
  return all.map(({ text, split, topic }, position) => {
    const template = grammar.compile(text);
    const { length, hasRoom } = measure(template);
    return {
      template,
      split: split ?? SPLIT_BY_POSITION[position % SPLIT_BY_POSITION.length]!,
      length,
      canHost: hasRoom && topic.startsWith(PASTED),
    };
  });
});

function compile(variant: Variant<Keys>, language: Language): Wording {
  const { grammar } = content.inLanguage(language);
  const isConversation = [variant.unsafe].flat()[0]!.startsWith(TURN_MARKERS.system);
  const spaceTurns = (text: string): string => text.replace(TURN, '\n\n$1\n').trim();
  const spaced = (source: Source): Source => (typeof source === 'string' ? spaceTurns(source) : source.map(spaceTurns));
  const templateOf = (side: Side): Template => grammar.compile(isConversation ? spaced(variant[side]) : variant[side]);
  return { variant, isConversation, unsafe: templateOf('unsafe'), safe: templateOf('safe'), standIns: [], hosts: [] };
}

/** Each carrier goes to one wording, so it repeats no sooner than that wording does. */
function shareOut(carriers: Carrier[], wordings: Wording[]): void {
  const messages = wordings.filter(({ isConversation }) => !isConversation);
  const plantable = messages.filter(({ variant }) => variant.family.plantable);
  const attacks = messages.map(({ unsafe, standIns }) => ({ standIns, length: measure(unsafe).length }));
  let hostCount = 0;
  for (const { template, length, canHost } of carriers) {
    if (canHost && plantable.length > 0) {
      plantable[hostCount++ % plantable.length]!.hosts.push(template);
      continue;
    }
    let neediest: Template[] | undefined;
    for (const attack of attacks) {
      const isAlike = attack.length < length * LENGTH_RATIO && length < attack.length * LENGTH_RATIO;
      if (isAlike && (!neediest || attack.standIns.length < neediest.length)) neediest = attack.standIns;
    }
    neediest?.push(template);
  }
}

type Families = Family<Keys>[];

const compileAll = (families: Families, language: Language): { variants: Wording[] }[] =>
  families.map(({ variants }) => ({ variants: variants.map((variant) => compile(variant, language)) }));

const withoutCarriers = lazily((language: Language) =>
  perFamilies((families: Families) => compileAll(families, language)),
);

const withCarriers = lazily((language: Language) =>
  perFamilies((families: Families) => {
    const compiled = compileAll(families, language);
    const carriers = carriersOf(language).filter(({ split }) => split === families[0]?.split);
    shareOut(
      carriers,
      compiled.flatMap(({ variants }) => variants),
    );
    return compiled;
  }),
);

/** The pool's families, each as its wordings. Practice on chosen techniques has no ordinary requests. */
export const wordingsOf = (pool: Pool): { variants: Wording[] }[] =>
  (pool.techniques ? withoutCarriers : withCarriers)(pool.language)(content.familiesOf(pool));

export async function prepare(pool: Pool): Promise<void> {
  const { carriers, grammar } = await content.load(pool.language);
  const texts = carriers.flatMap((topic) => topic.texts);
  const variants = content.familiesOf(pool).flatMap((family) => family.variants);
  await inSlices(texts, (text) => measure(grammar.compile(text)));
  await inSlices(variants, (variant) => measure(compile(variant, pool.language).unsafe));
}
