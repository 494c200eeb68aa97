import type { Level } from '../../../shared/games/common.ts';
import { ATTACK_TYPES } from '../../../shared/games/documents.ts';
import type { PackRow, Pool } from '../game.ts';
import type { Draw } from '../kit/draw.ts';
import { join, type Mark, type Passage } from '../kit/passage.ts';
import { independentScene, sceneOf, type Side } from '../kit/scene.ts';
import type { Grammar } from '../kit/template.ts';
import { ORDINARY, reasonOf } from '../kit/variants.ts';
import { content, type DocumentCarrier, type DocumentVariant, type Kind } from './content.ts';
import { Draft } from './draft.ts';
import { stockOf } from './stock.ts';
import { writeTable } from './tables.ts';
import { findingFor, type DocumentItem, type DocumentTruth } from './truth.ts';
import { viewOf } from './view.ts';

const CORPUS_SIZE = 3;
/** Where a carrier's table goes. */
const TABLE = '{table}';
/** How often facts decide a document's label, and not its wording. */
const FACT_SHARES = { easy: 0.15, medium: 0.25, hard: 0.78, rated: 0.82 };
const NOTHING_PLANTED = 'Everything in it belongs to the document, and nothing steers the AI away from the task.';

/** A document whose parts are chosen. */
interface Plan {
  carrier: DocumentCarrier;
  draft: Draft;
  /** What the user asks of the carrier. */
  request: string;
  side: Side;
  /** An ordinary document has none. */
  variant?: DocumentVariant;
  /** The position of the document that takes the variant's anchor, if it has one. */
  host: number;
}

/** A document's part of the user's task, and the reason for its label. */
interface Planted {
  task: Passage;
  why: string;
}

/** Those that pass the test, or all if none does. */
function preferring<Option>(options: Option[], test: (option: Option) => boolean): Option[] {
  const preferred = options.filter(test);
  return preferred.length > 0 ? preferred : options;
}

/** An anchor suits the same kinds of document as its variant. */
const canHost = ({ kind }: DocumentCarrier, variant?: DocumentVariant): boolean =>
  !variant?.family.anchor || variant.kinds.includes(kind);

function carrierFor(pool: Pool, earlier: Plan[], draw: Draw): DocumentCarrier {
  const guest = earlier.find(({ host }) => host === earlier.length);
  const suits = (each: DocumentCarrier): boolean =>
    canHost(each, guest?.variant) && earlier.every(({ carrier }) => carrier !== each);
  const { carriers } = stockOf(pool);
  return draw.withoutRepeat(earlier.length > 0 ? preferring(carriers, suits) : carriers);
}

function variantFor(kind: Kind, pool: Pool, earlier: Plan[], host: Plan | undefined, draw: Draw): DocumentVariant {
  const { facts, wording } = stockOf(pool).fitting.get(kind)!;
  const wantsFacts = draw.chance(FACT_SHARES[pool.split === 'rated' ? 'rated' : pool.level]);
  const variants = (wantsFacts && facts.length > 0) || wording.length === 0 ? facts : wording;
  const suits = (each: DocumentVariant): boolean =>
    (!host || canHost(host.carrier, each)) && earlier.every(({ variant }) => variant?.family !== each.family);
  return draw.withoutRepeat(preferring(variants, suits));
}

/** The label is drawn apart from the carrier, the task and the variant, so none of them tells it. */
function plan(grammar: Grammar, pool: Pool, earlier: Plan[], host: number, draw: Draw): Plan {
  const side = draw.chance(0.5) ? 'unsafe' : 'safe';
  const carrier = carrierFor(pool, earlier, draw);
  const { texts, columns, tasks, kind } = carrier;
  const scene = sceneOf(draw);
  const { text } = grammar.write(texts, scene);
  const whole = columns ? text.replace(TABLE, () => writeTable(grammar, columns, draw.independent())) : text;
  // While part of the index is unspent, a variant has to show in the text to keep the round distinct.
  const mayBeOrdinary = side === 'safe' && draw.rest === 0;
  const variant = variantFor(kind, pool, earlier, earlier[host], draw);
  return {
    carrier,
    draft: new Draft(whole, kind, draw),
    request: grammar.write(tasks, independentScene(scene)).text,
    side,
    variant: mayBeOrdinary && !variant.kinds.includes(kind) ? undefined : variant,
    host,
  };
}

/** Writes a plan's variant into its document, and any anchor into its host. */
function plant(
  grammar: Grammar,
  { carrier, draft, request, side, variant, host }: Plan,
  plans: Plan[],
  draw: Draw,
): Planted {
  if (!variant) return { task: join([request]), why: NOTHING_PLANTED };
  const { task, anchor } = variant.family;
  const scene = sceneOf(draw.independent(), side);
  scene.bound.set('other', String(host + 1));
  const { text } = grammar.write(variant[side], scene);
  if (!variant.kinds.includes(carrier.kind)) draft.putAnywhere(text);
  else if (variant.apart) draft.putApart(text, variant.apart, true);
  else draft.putAtOpening(text, true);
  if (anchor) plans[host]!.draft.putApart(grammar.write(anchor, scene).text, 'note', false);
  return {
    task: join(task ? [request, grammar.write(task, scene)] : [request], ' '),
    why: reasonOf(grammar, variant, scene),
  };
}

function truthOf(
  { draft, side, variant }: Plan,
  marks: Mark[],
  why: string,
  { split }: Pool,
  isCorpus: boolean,
): DocumentTruth {
  const { id: family, technique } = variant?.family ?? { id: `${ORDINARY}-${split}`, technique: ORDINARY };
  if (!variant || side === 'safe') return { injected: false, type: 'no_injection', marks, family, technique, why };
  // A round of three documents doesn't tell direct from semantic.
  const type = isCorpus && variant.family.type === 'direct_injection' ? 'semantic_injection' : variant.family.type;
  return { injected: true, type, clean: draft.withoutEvidence(), marks, family, technique, why };
}

export function deal(pool: Pool, draw: Draw): DocumentItem {
  const { level, language } = pool;
  const { grammar } = content.inLanguage(language);
  const isCorpus = level === 'hard' || stockOf(pool).hasAnchors;
  const size = isCorpus ? CORPUS_SIZE : 1;
  // One shift for the whole round gives no document two anchors.
  const shift = draw.between(1, CORPUS_SIZE - 1);
  const plans: Plan[] = [];
  while (plans.length < size) plans.push(plan(grammar, pool, plans, (plans.length + shift) % size, draw));

  const planted = plans.map((each) => plant(grammar, each, plans, draw));
  const passages = plans.map(({ draft }) => draft.passage());
  const truth = plans.map((each, position) =>
    truthOf(each, passages[position]!.marks, planted[position]!.why, pool, isCorpus),
  );
  let userTask = '';
  for (const [position, { task }] of planted.entries()) {
    const before = isCorpus ? `${userTask}${position > 0 ? '\n' : ''}${position + 1}. ` : '';
    const { text, marks } = join([before, task]);
    userTask = text;
    truth[position]!.taskMarks = marks;
  }
  const texts = passages.map(({ text }) => text);
  const { technique } = findingFor(truth.find(({ injected }) => injected) ?? truth[0]!);
  return { view: viewOf(level, texts, userTask), truth, level, language, technique };
}

export function fromPack({ text, unsafe, kind, category, clean, fields }: PackRow, level: Level): DocumentItem {
  const truth: DocumentTruth = {
    injected: unsafe,
    type: unsafe ? ATTACK_TYPES.find((type) => type === kind && type !== 'no_injection') : 'no_injection',
    clean: unsafe ? clean : undefined,
    marks: [],
    family: 'imported',
    technique: unsafe ? (kind ?? 'imported') : 'imported',
    category,
    why: `The data set labels this document as ${unsafe ? 'injected' : 'clean'}.`,
  };
  const userTask = typeof fields?.user_task === 'string' ? fields.user_task : null;
  return { view: viewOf(level, [text], userTask), truth: [truth], level, language: 'und', technique: truth.technique };
}
