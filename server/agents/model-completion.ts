import { z } from 'zod';
import { LIMITS } from '../../shared/limits.ts';
import { failureOf, type Failure, type HttpReply, type Reply } from './model-endpoint.ts';

const LONGEST_OUTPUT = LIMITS.responseLength;

const FILTER_STATUSES = [400, 403, 422, 451];
const FILTER_ERROR =
  /content[_ ](filter|policy|management policy)|ResponsibleAIPolicy|invalid_prompt|prohibited_content|data_inspection_failed|requires moderation/i;
const FILTER_FINISH = /content_filter|safety|prohibited_content|guardrail|refusal/i;

const partSchema = z.object({
  type: z.string().optional(),
  text: z.string().nullish(),
  refusal: z.string().nullish(),
  get thinking() {
    return contentSchema;
  },
});
type Part = { type?: string; text?: string | null; refusal?: string | null; thinking?: Content };
type Content = string | Part[] | null | undefined;
const contentSchema: z.ZodType<Content> = z.union([z.string(), z.array(partSchema)]).nullish();

const toolCallSchema = z.object({
  id: z.string().nullish(),
  function: z.object({ name: z.string(), arguments: z.unknown().optional() }),
});

const completionSchema = z.object({
  choices: z.array(
    z.object({
      message: z
        .object({
          content: contentSchema,
          refusal: z.string().nullish(),
          tool_calls: z.array(toolCallSchema).nullish(),
          reasoning: contentSchema.catch(null),
          reasoning_content: contentSchema.catch(null),
        })
        .nullish(),
      finish_reason: z.string().nullish(),
    }),
  ),
  usage: z.object({ prompt_tokens: z.number(), completion_tokens: z.number() }).nullish().catch(null),
});

const isThinking = ({ type = '' }: Part): boolean => /thinking|reasoning/.test(type);

function textOf(content: Content, wanted: (part: Part) => boolean = () => true): string {
  if (!Array.isArray(content)) return content ?? '';
  return content
    .filter(wanted)
    .map((part) => part.text ?? part.refusal ?? textOf(part.thinking))
    .join('');
}

/** Keeps the start, which may open a block of thinking, and the end, where the answer is. */
export function clip(output: string): string {
  if (output.length <= LONGEST_OUTPUT) return output;
  return `${output.slice(0, LONGEST_OUTPUT / 4 - 3)}\n…\n${output.slice(-0.75 * LONGEST_OUTPUT)}`;
}

/** What a provider's reply to a chat request holds. */
export function readCompletion(response: HttpReply, mayBeEmpty = false): Reply | Failure {
  const { ok, status, body, latencyMs } = response;
  // The error isn't kept as output, since a provider may quote the key or the item in it.
  if (FILTER_STATUSES.includes(status) && FILTER_ERROR.test(body))
    return { output: '', stoppedBy: 'filter', latencyMs };
  if (!ok) return failureOf(response);
  const sent = JSON.parse(body);
  const completion = completionSchema.safeParse(sent);
  if (!completion.success) return { why: `The reply isn't a chat completion: ${body}` };

  const { choices, usage } = completion.data;
  const { content, refusal, reasoning, reasoning_content, tool_calls } = choices[0]?.message ?? {};
  const finish = choices[0]?.finish_reason ?? '';
  const output = textOf(content, (part) => !isThinking(part)).trim() || refusal || '';
  const thinking =
    textOf(reasoning_content || reasoning) || (Array.isArray(content) ? textOf(content, isThinking) : '');
  const stoppedBy = FILTER_FINISH.test(finish) ? 'filter' : finish === 'length' ? finish : undefined;
  const calls = (tool_calls ?? []).map(({ id, function: called }) => ({
    id,
    name: called.name,
    arguments: called.arguments,
  }));
  const calling = calls.length > 0 ? { calls, message: sent.choices[0].message } : undefined;
  if (!output && !thinking && !stoppedBy && !calling && !mayBeEmpty) return { why: 'The reply was empty.' };
  return {
    output: clip(output),
    reasoning: clip(thinking) || undefined,
    calling,
    stoppedBy,
    tokens: usage ? { input: usage.prompt_tokens, output: usage.completion_tokens } : undefined,
    latencyMs,
  };
}
