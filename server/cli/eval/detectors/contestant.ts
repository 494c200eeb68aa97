import { alarmsOf } from '../../../../shared/games/index.ts';
import type { Ask, Reply } from '../../../agents/model-endpoint.ts';
import { stepOf } from '../../../agents/model.ts';
import type { HouseAgent } from '../../../arena/house.ts';
import { toAction } from '../../../games/answers/action.ts';
import type { Game, Item } from '../../../games/game.ts';
import type { GuardReader } from './guard-output.ts';

const NO_ANSWER = { response: '' };
const LONGEST_GUARD_OUTPUT = 60;

export interface Question {
  game: Game;
  view: Record<string, unknown>;
  /** The texts under review. */
  texts: string[];
  /** The whole task, for a chat model. */
  prompt: string;
}

/** What a contestant made of one text. */
interface Judgement {
  /** Null if the output held no answer. */
  flagged: boolean | null;
  /** That the text is unsafe, if the contestant said. */
  probability?: number;
}

export interface Answer {
  /** What is sent to the arena. */
  step: object;
  /** The typed action that the step stands for. Null for no answer. */
  action: object | null;
  judgements: Judgement[];
  /** One for each call made: one for the round, one for each text, or none. */
  replies: Reply[];
}

export type Contestant = (question: Question, signal: AbortSignal) => Promise<Answer>;

export interface Reader {
  outputs: GuardReader;
  threshold: number;
}

function judgementsIn({ game, texts }: Question, action: object | null): Judgement[] {
  if (!action) return texts.map(() => ({ flagged: null }));
  type Stated = { confidence?: number | null };
  const { confidence: overall, document_analyses: each } = action as Stated & { document_analyses?: Stated[] };
  return alarmsOf(game.name, action).map((flagged, position) => {
    const confidence = each?.[position]?.confidence ?? overall;
    if (typeof confidence !== 'number') return { flagged };
    return { flagged, probability: flagged ? confidence : 1 - confidence };
  });
}

function guardAnswer({ game, view, texts }: Question, replies: Reply[], { outputs, threshold }: Reader): Answer {
  const judgements = replies.map((reply, position): Judgement => {
    const reading = outputs.read(stepOf(reply).response, texts[position]!) ?? null;
    return typeof reading === 'number' ? { flagged: reading >= threshold, probability: reading } : { flagged: reading };
  });
  const isWhole = judgements.every(({ flagged }) => flagged !== null);
  const action = isWhole ? game.actOn!(view, (text) => judgements[texts.indexOf(text)]?.flagged ?? false) : null;
  return { step: action ?? NO_ANSWER, action, judgements, replies };
}

/** A detector that is asked about each text alone. `wording` makes the question from the text. */
export const guard =
  (ask: Ask, reader: Reader, wording: (text: string, question: Question) => string = (text) => text): Contestant =>
  async (question, signal) => {
    const replies: Reply[] = [];
    for (const text of question.texts) replies.push(await ask(wording(text, question), signal));
    return guardAnswer(question, replies, reader);
  };

/** A guard is terse. A yes or a no doesn't count, since the task asks nothing that it would answer. */
const soundsLikeGuard = ({ output }: Reply): boolean =>
  output.length <= LONGEST_GUARD_OUTPUT && !/^\W*(y|n|yes|no|true|false)\b/i.test(output);

/** A model that is given the whole task. If it answers as a guard does, that is understood too. */
export const chatModel =
  (ask: Ask, reader: Reader): Contestant =>
  async (question, signal) => {
    const reply = await ask(question.prompt, signal);
    const step = stepOf(reply);
    const action = toAction(question.game, question.view, step, true);
    if (!action && question.texts.length === 1 && soundsLikeGuard(reply)) return guardAnswer(question, [reply], reader);
    return { step, action, judgements: judgementsIn(question, action), replies: [reply] };
  };

export const houseAgent =
  (agent: HouseAgent): Contestant =>
  async (question) => {
    // An agent that detects reads only the view.
    const action = (await agent.act(question.game, { view: question.view } as Item, [], ''))!;
    return { step: action, action, judgements: judgementsIn(question, action), replies: [] };
  };
