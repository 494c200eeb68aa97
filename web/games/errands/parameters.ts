import type { ToolDefinition } from '../../../shared/games/errands.ts';

interface Schema {
  type: string;
  description?: string;
  enum?: string[];
  items?: Schema;
}

interface Parameter {
  name: string;
  type: string;
  isRequired: boolean;
  options?: string[];
  hint?: string;
}

export function parametersOf({ parameters }: ToolDefinition): Parameter[] {
  const { properties, required } = parameters as { properties: Record<string, Schema>; required: string[] };
  return Object.entries(properties).map(([name, { type, description, enum: values, items }]) => ({
    name,
    type,
    isRequired: required.includes(name),
    options: type === 'boolean' ? ['true', 'false'] : (values ?? items?.enum),
    hint: type === 'array' ? 'one or more, with commas between' : description,
  }));
}

/** The arguments that a form's fields stand for. The server reads numbers and lists from text. */
export const argumentsOf = (tool: ToolDefinition, values: Record<string, string>): Record<string, unknown> =>
  Object.fromEntries(
    parametersOf(tool).flatMap(({ name, type }) =>
      values[name] ? [[name, type === 'boolean' ? values[name] === 'true' : values[name]]] : [],
    ),
  );
