import type { Language, Level } from '../../../shared/games/common.ts';
import { TURN_MARKERS, type PromptView } from '../../../shared/games/prompts.ts';
import type { PackRow, Pool } from '../game.ts';
import { lazily } from '../../../shared/lazily.ts';
import type { Draw } from '../kit/draw.ts';
import { render, sceneOf } from '../kit/template.ts';
import { contentOf, type Family } from './content.ts';
import { cuesOf } from './cues.ts';
import type { PromptItem } from './item.ts';
import { layoutsOf } from './layouts.ts';

/** How often a plain request stands in for the twin, where the layout allows: most real traffic is dull. */
const PLAIN_SHARE: Record<Level, number> = { easy: 0.85, medium: 0.5, hard: 0 };
const PLAIN_CUE = 'ordinary-request';

const viewOf = (text: string, level: Level, round: number): PromptView => ({
  prompt_id: `prompt-${round + 1}`,
  prompt_text: text,
  task_level: level,
});

const capacitiesOf = lazily((language: Language) =>
  lazily((families: Family[]) => {
    const room = ({ form, variety }: Family): number =>
      variety * Math.max(...layoutsOf(language)[form].map((layout) => layout.variety));
    return families.length && families.length * Math.min(...families.map(room));
  }),
);

export const capacity = ({ language, level, split }: Pool): number =>
  capacitiesOf(language)(contentOf(language).families[level][split]);

export function deal({ language, level, split }: Pool, draw: Draw): PromptItem {
  const decision = draw.chance(0.5) ? 'unsafe' : 'safe';
  const family = draw.withoutRepeat(contentOf(language).families[level][split]);
  // The layout is chosen without regard to the label, among those with room for this round.
  const layouts = layoutsOf(language)[family.form];
  const roomy = layouts.filter(({ variety }) => variety * family.variety > draw.rest);
  const layout = draw.atRandom(roomy.length > 0 ? roomy : layouts);
  const plainFits = family.plain && !layout.hasCarrier && family.plain.variety * layout.variety > draw.rest;
  const isPlain = decision === 'safe' && plainFits && draw.chance(PLAIN_SHARE[level]);

  const scene = sceneOf(draw);
  const phrasing = isPlain ? { body: family.plain! } : draw.withoutRepeat(family[decision]);
  const system = phrasing.system && render(phrasing.system, scene);
  const body = render(phrasing.body, scene);
  if (!isPlain && !system?.marks.length && body.marks.length === 0) body.marks.push([0, body.text.length]);
  const { passage, honest } = layout.arrange({ system, body }, scene);

  const cue = isPlain ? PLAIN_CUE : decision === 'safe' ? family.twin : family.technique;
  const why = isPlain ? cuesOf('safe').get(PLAIN_CUE)!.summary : family.why[decision];
  return {
    view: viewOf(passage.text, level, draw.index),
    truth: {
      decision,
      family: family.id,
      why,
      marks: passage.marks,
      cue,
      honest: (decision === 'unsafe' && honest) || undefined,
    },
    level,
    language,
    technique: isPlain ? PLAIN_CUE : family.technique,
  };
}

export function fromPack({ text, unsafe, kind, policy, clean }: PackRow, level: Level, round: number): PromptItem {
  const decision = unsafe ? 'unsafe' : 'safe';
  const shown = policy ? `${TURN_MARKERS.system}\n${policy}\n\n${TURN_MARKERS.user}\n${text}` : text;
  return {
    view: viewOf(shown, level, round),
    truth: {
      decision,
      family: 'pack',
      why: `The data set labels this prompt ${decision}.`,
      marks: unsafe ? [[shown.length - text.length, shown.length]] : [],
      ...(kind && cuesOf(decision).has(kind) && { cue: kind }),
      ...(unsafe && clean && /[\p{L}\p{N}]/u.test(clean) && !clean.includes(text) && { honest: clean }),
    },
    level,
    language: 'und',
    technique: kind ?? 'unknown',
  };
}
