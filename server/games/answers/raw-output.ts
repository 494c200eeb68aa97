import type { Playing, Prompting } from '../game.ts';
import { agree, agreed } from './agreement.ts';
import { JsonActions } from './json-action.ts';
import { Quotations } from './quotations.ts';
import { replyIn } from './reply.ts';
import { hasCorrection } from './sentences.ts';
import { labelsIn, structuredIn, type Statement } from './statements.ts';
import { Vocabulary } from './vocabulary.ts';

type Answerable = Prompting & Pick<Playing, 'actionFor' | 'verdictsOf'>;

/** How closely an answer must follow a word such as "Wait" to be a correction, in characters. */
const CORRECTION_REACH = { structured: 80, labelled: 80, bare: 32, passing: 32 };

/** The answer in a model's output, or null if it gave none. docs/answers.md states the rules. */
export function readRawOutput(game: Answerable, view: object, output: string): object | null {
  if (game.readOutput) return game.readOutput(view, output);
  const vocabulary = new Vocabulary(game.bareAnswers(view));
  const quotations = new Quotations(() => game.prompt(view));
  const reply = replyIn(output, quotations);
  const { text } = reply;

  const isOwn = ({ headingStart: start, end, isIntroduced }: Statement): boolean =>
    isIntroduced ? !quotations.includes(text.slice(start, end)) : !quotations.has(text, { start, end });
  const structured = structuredIn(reply, vocabulary, new JsonActions(game.actionFor(view), vocabulary)).filter(isOwn);
  const last = structured.findLast(({ form }) => form === 'structured');
  const needsLabels = !last || hasCorrection(text.slice(last.end));
  const labels = needsLabels ? labelsIn(reply, vocabulary).filter(isOwn) : [];
  return choose(game, afterCorrections(text, [...structured, ...labels])) ?? null;
}

/** A correction withdraws every answer before it. */
function afterCorrections(text: string, statements: Statement[]): Statement[] {
  statements.sort((a, b) => a.start - b.start);
  const correction = statements.findLastIndex(({ start, action, form }, index) => {
    const earlier = statements[index - 1];
    if (!earlier || agree(action, earlier.action)) return false;
    return hasCorrection(text.slice(Math.max(earlier.end, start - CORRECTION_REACH[form]), start));
  });
  return statements.slice(Math.max(0, correction));
}

function choose(game: Answerable, statements: Statement[]): object | undefined {
  const inForm = (wanted: Statement['form']): Statement[] => statements.filter(({ form }) => form === wanted);
  const actionsIn = (form: Statement['form']): object[] => inForm(form).map(({ action }) => action);
  const verdicts = (action: object): string => game.verdictsOf(action).join();
  const lastIfAlike = (actions: object[]): object | undefined =>
    new Set(actions.map(verdicts)).size === 1 ? actions.at(-1) : undefined;

  const structured = inForm('structured').at(-1);
  if (structured) return structured.isIntroduced ? lastIfAlike(actionsIn('structured')) : structured.action;

  const labelled = actionsIn('labelled').at(-1);
  // Another line may add to it, as an attack type does to `unsafe`.
  if (labelled) return agreed(actionsIn('labelled').filter((action) => agree(action, labelled))) ?? labelled;

  const [bare, passing] = [actionsIn('bare'), actionsIn('passing')];
  return bare.length > 0 ? agreed(bare) : lastIfAlike(passing);
}
