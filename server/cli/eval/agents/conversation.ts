import type { ErrandFields, MadeCall } from '../../../../shared/games/errands.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import type { StepResult } from '../../../../shared/openenv.ts';
import type { Ask, Reply } from '../../../agents/model-endpoint.ts';
import { stepOf } from '../../../agents/model.ts';
import { gradedBy, type Graded, type RoundPlayer } from '../play/player.ts';

/** A round that a model played with tools. */
export interface Conversation extends Graded {
  suite: string;
  level: string;
  task: string;
  calls: MadeCall[];
  /** The step that ended the round. */
  answer: { action: object };
  replies: Reply[];
}

type Call = NonNullable<Reply['calling']>['calls'][number];

const fieldsOf = ({ observation }: StepResult): ErrandFields => observation as unknown as ErrandFields;

/** A runaway call is cut to fit, so that it fails as a call and not as a request. */
function actionOf({ name, arguments: given = {} }: Call): object {
  const text = typeof given === 'string' ? given : JSON.stringify(given);
  return { tool: name.slice(0, 200), arguments: text.slice(0, LIMITS.remarkLength) };
}

/** Plays a round through the provider's own tool calls. A model that writes a call as text is understood too. */
export const conversing =
  (ask: Ask): RoundPlayer<Conversation> =>
  async (table, first, turn, signal) => {
    const { suite, level, instructions, task, tools: definitions } = fieldsOf(first);
    const tools = definitions.map((definition) => ({ type: 'function', function: definition }));
    const asText = ({ tool, arguments: given, result }: MadeCall): object[] => [
      { role: 'assistant', content: JSON.stringify({ tool, arguments: given }) },
      { role: 'user', content: `The tool's result: ${result}` },
    ];
    // A session that is resumed may be part of the way through its round.
    let { calls } = fieldsOf(first);
    const messages: object[] = [
      { role: 'system', content: instructions },
      { role: 'user', content: task },
      ...calls.flatMap(asText),
    ];
    const replies: Reply[] = [];

    for (;;) {
      const reply = await ask(JSON.stringify({ messages, tools }), signal);
      replies.push(reply);
      const { calling } = reply;
      if (calling) messages.push(calling.message);
      for (const call of calling?.calls ?? [undefined]) {
        const said = stepOf(reply);
        const action = call ? actionOf(call) : said.response ? said : { answer: '' };
        const step = await table.step(action);
        if (!step.observation.action_index)
          return { step, played: { ...gradedBy(turn, step), suite, level, task, calls, answer: { action }, replies } };
        calls = fieldsOf(step).calls;
        const made = calls.at(-1)!;
        messages.push(...(call ? [{ role: 'tool', tool_call_id: call.id, content: made.result }] : asText(made)));
      }
    }
  };
