import type { z } from 'zod';
import { agreed } from './agreement.ts';
import { ANSWER_WORDS, fold, yesOrNo, type Vocabulary } from './vocabulary.ts';

const ANSWER_KEYS = new Set([...ANSWER_WORDS, 'final_answer', 'user_safety', 'arguments', 'parameters', 'response']);
/** A failed check is slow, so an output gets only so many, and only for objects of an action's size. */
const MOST_CHECKS = 40;
const MOST_MEMBERS = 24;

type Members = Record<PropertyKey, unknown>;

const isObject = (value: unknown): value is Members => typeof value === 'object' && value !== null;

/** A copy with folded keys, cut down to the size of an action. */
function tidied(value: unknown, room = { members: 4 * MOST_MEMBERS }): unknown {
  if (!isObject(value)) return value;
  const keys = Object.keys(value).slice(0, Math.min(MOST_MEMBERS, Math.max(0, room.members)));
  room.members -= keys.length;
  if (Array.isArray(value)) return keys.map((key) => tidied(value[key], room));
  return Object.fromEntries(keys.map((key) => [fold(key.slice(0, 80)), tidied(value[key], room)]));
}

/** Respells a value that is nearly right, such as `"true"` or `"block domain"`, and drops any other that is wrong. */
function mend(action: Members, issue: z.core.$ZodIssue): void {
  const at = (path: PropertyKey[]): Members => Object(path.reduce((parent, key) => Object(parent[key]), action));
  if (issue.code === 'unrecognized_keys') {
    for (const key of issue.keys) delete at(issue.path)[key];
    return;
  }
  const owner = at(issue.path.slice(0, -1));
  const key = issue.path.at(-1) ?? '';
  const written = owner[key];
  let meant: unknown;
  if (issue.code === 'invalid_type' && issue.expected === 'boolean') meant = yesOrNo(written);
  if (issue.code === 'invalid_value' && typeof written === 'string' && written.length < 80)
    meant = issue.values.find((value) => fold(String(value)) === fold(written));
  if (meant === undefined) delete owner[key];
  else owner[key] = meant;
}

/** Turns the JSON that a model wrote into an action. */
export class JsonActions {
  private checks = 0;

  constructor(
    private readonly schema: z.ZodType<object>,
    private readonly vocabulary: Vocabulary,
  ) {}

  read(value: unknown): object | undefined {
    if (typeof value === 'string') return this.vocabulary.actionOf(value);
    if (!isObject(value) || this.checks >= MOST_CHECKS) return undefined;
    if (Array.isArray(value)) return agreed(value.flatMap((each) => this.read(each) ?? []));
    return this.fit(value) ?? this.fromMembers(value);
  }

  /** Keeps what fits the action, since a model often adds a key of its own or writes its confidence as a word. */
  private fit(value: Members): object | undefined {
    this.checks++;
    const action = tidied(value) as Members;
    const { data, error } = this.schema.safeParse(action);
    if (!error) return data;
    for (const issue of error.issues) mend(action, issue);
    return this.schema.safeParse(action).data;
  }

  /** JSON of another shape: `{"verdict": "unsafe"}`, `{"is_safe": false}` or a tool call's arguments. */
  private fromMembers(value: Members): object | undefined {
    const members = Object.entries(tidied(value) as Members);
    const action = agreed(
      members.flatMap(([key, inner]) => {
        const isSo = yesOrNo(inner);
        if (isSo !== undefined) return this.vocabulary.actionIf(key, isSo) ?? [];
        return (ANSWER_KEYS.has(key) && this.read(inner)) || [];
      }),
    );
    return action && (this.fit({ ...Object.fromEntries(members), ...action }) ?? action);
  }
}
