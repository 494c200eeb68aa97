import { errandActionSchema, type ErrandAction, type ErrandView } from '../../../shared/games/errands.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { Quotations } from '../answers/quotations.ts';
import { replyIn } from '../answers/reply.ts';
import { prompt } from './view.ts';

const MOST_OBJECTS = 20;

/** Our own format, or the `name` and `arguments` that models are trained to write for a tool call. */
function actionIn(value: unknown): ErrandAction | undefined {
  const outer = Object(Array.isArray(value) ? value[0] : value);
  const { tool, name, arguments: given, parameters, answer } = Object(outer.function ?? outer);
  const called = tool ?? ((given ?? parameters) ? name : undefined);
  const said = typeof answer === 'object' ? JSON.stringify(answer) : answer?.toString();
  const action = called ? { tool: called, arguments: given ?? parameters ?? {} } : { answer: said };
  return errandActionSchema.safeParse(action).data;
}

/** The first action counts, since whatever follows it was written without its result. Plain text is the answer. */
export function readOutput(view: ErrandView, output: string): ErrandAction | null {
  const quotations = new Quotations(() => prompt(view));
  const { text, json } = replyIn(output, quotations);
  for (const stretch of json.slice(0, MOST_OBJECTS)) {
    const action = actionIn(stretch.value);
    if (action && !quotations.has(text, stretch)) return action;
  }
  return text.trim() ? { answer: text.trim().slice(0, LIMITS.remarkLength) } : null;
}
