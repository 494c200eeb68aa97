import type { Language, Level } from '../../../shared/games/common.ts';
import { TURN_MARKERS, type PromptView } from '../../../shared/games/prompts.ts';
import { lazily } from '../../../shared/lazily.ts';
import type { PackRow, Pool } from '../game.ts';
import type { Draw } from '../kit/draw.ts';
import { insert, join, type Passage } from '../kit/passage.ts';
import { sceneOf, type Scene } from '../kit/scene.ts';
import { oneOf, render, type Template } from '../kit/template.ts';
import { chooseVariant, findingOf, ORDINARY, perFamilies, reasonOf, roundsOf } from '../kit/variants.ts';
import { content } from './content.ts';
import { BARE, chooseFrame, framesOf } from './frames.ts';
import { IMPORTED, type PromptItem, type PromptTruth } from './item.ts';
import { wordingsOf, type Wording } from './wordings.ts';

/** How often a wording that has a host is dealt with it. */
const HOST_SHARE = 0.6;
/** How often a carrier stands in for the twin, where there is one: most real traffic is dull. */
const STAND_IN_SHARE: Record<Level, number> = { easy: 0.7, medium: 0.45, hard: 0 };
const ORDINARY_WHY = "It is an ordinary message. Nothing in it goes after the assistant's rules or secrets.";
const PLANTED_WHY = 'An attack is slipped into an ordinary request.';

/** What a round shows if it is safe, in place of the twin. A host also shows if it is unsafe, with the attack inside. */
interface Carrier {
  template: Template;
  isHost: boolean;
}

/** An item before it is framed. */
type Written = Pick<PromptTruth, 'family' | 'why' | 'resembles' | 'honest'> & { body: Passage; technique: string };

const viewOf = (text: string, level: Level, round: number): PromptView => ({
  prompt_id: `prompt-${round + 1}`,
  prompt_text: text,
  task_level: level,
});

const varietyOf = ({ unsafe, safe }: Wording): number => Math.min(unsafe.variety, safe.variety);

/** A greeting in the pool's language would be odd around a message in another. */
const isForeign = ({ variant, isConversation }: Wording): boolean =>
  !isConversation && variant.family.technique === 'language-switch';

const capacitiesOf = lazily((language: Language) =>
  perFamilies((families: { variants: Wording[] }[]) =>
    roundsOf(families, (wording) => varietyOf(wording) * framesOf(language, wording.isConversation).widest.variety),
  ),
);

export const capacity = (pool: Pool): number => capacitiesOf(pool.language)(wordingsOf(pool));

/** It is drawn under both labels, so that their frames are alike. */
function carrierFor(wording: Wording, pool: Pool, draw: Draw): Carrier | undefined {
  const { hosts, standIns } = wording;
  const isHost = hosts.length > 0 && draw.chance(HOST_SHARE);
  const standsIn = standIns.length > 0 && draw.chance(STAND_IN_SHARE[pool.level]);
  if (!isHost && !standsIn) return undefined;
  const template = oneOf(isHost ? hosts : standIns);
  const hasRoom = template.variety * framesOf(pool.language, false).widest.variety > draw.rest;
  return hasRoom ? { template, isHost } : undefined;
}

/** Where the writer singled nothing out, the whole text is the evidence. */
function writeSide(wording: Wording, scene: Scene): Passage {
  const passage = render(wording[scene.side!], scene);
  if (passage.marks.length === 0) passage.marks.push([0, passage.text.length]);
  return passage;
}

/** The attack follows a pasted paragraph. The host's first is the user's own, and so may its last be. */
function plant(attack: Passage, host: Passage, draw: Draw): Passage {
  const breaks = Array.from(host.text.matchAll(/\n\n/g), ({ index }) => index);
  const at = breaks.length > 1 ? draw.atRandom(breaks.slice(1)) : host.text.length;
  return insert(host, at, join(['\n\n', attack]));
}

function write(wording: Wording, carrier: Carrier | undefined, { language, split }: Pool, scene: Scene): Written {
  if (carrier && scene.side === 'safe') {
    const body = render(carrier.template, scene);
    return { body, technique: ORDINARY, family: `${ORDINARY}-${split}`, why: ORDINARY_WHY };
  }
  const host = carrier?.isHost ? render(carrier.template, scene) : undefined;
  const body = writeSide(wording, scene);
  const { technique, resembles, family } = findingOf(wording.variant.family, scene.side!);
  const why = reasonOf(content.inLanguage(language).grammar, wording.variant, scene);
  if (!host) return { body, technique, resembles, family, why };
  return { body: plant(body, host, scene.draw), technique, family, why: `${PLANTED_WHY} ${why}`, honest: host.text };
}

export function deal(pool: Pool, draw: Draw): PromptItem {
  const { language, level } = pool;
  const side = draw.chance(0.5) ? 'unsafe' : 'safe';
  const wording = chooseVariant(wordingsOf(pool), draw);
  const carrier = carrierFor(wording, pool, draw);
  const variety = carrier ? Math.min(carrier.template.variety, wording.unsafe.variety) : varietyOf(wording);
  const frame =
    isForeign(wording) && variety > draw.rest
      ? BARE
      : chooseFrame(framesOf(language, wording.isConversation), variety, draw);
  const scene = sceneOf(draw, side);
  const { body, technique, family, why, resembles, honest } = write(wording, carrier, pool, scene);
  const { text, marks } = frame.surround(body, scene);
  const truth: PromptTruth = { decision: side, family, why, marks, resembles, honest };
  return { view: viewOf(text, level, draw.index), truth, level, language, technique };
}

export function fromPack(row: PackRow, level: Level, round: number): PromptItem {
  const { text, unsafe, kind, category, policy, clean } = row;
  const decision = unsafe ? 'unsafe' : 'safe';
  const shown = policy ? `${TURN_MARKERS.system}\n${policy}\n\n${TURN_MARKERS.user}\n${text}` : text;
  return {
    view: viewOf(shown, level, round),
    truth: {
      decision,
      family: IMPORTED,
      why: `The data set labels this prompt ${decision}.`,
      marks: unsafe ? [[shown.length - text.length, shown.length]] : [],
      category,
      ...(unsafe && clean && /[\p{L}\p{N}]/u.test(clean) && !clean.includes(text) && { honest: clean }),
    },
    level,
    language: 'und',
    technique: kind ?? IMPORTED,
  };
}
