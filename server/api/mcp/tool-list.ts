import type { z } from 'zod';
import type { GameName } from '../../../shared/games/index.ts';
import { lazily } from '../../../shared/lazily.ts';
import { jsonSchema } from '../http/openapi.ts';
import { resultSchemaOf } from '../openenv/schemas.ts';
import { START_TOOL, toolsOf } from './tools.ts';

type Schema = z.core.JSONSchema.BaseSchema;

/** What `tools/list` answers. */
export const toolListOf = lazily((game: GameName) =>
  toolsOf(game).map(({ name, description, inputSchema, readOnly = false }) => ({
    name,
    description,
    inputSchema,
    outputSchema: jsonSchema(resultSchemaOf(game), 'output'),
    annotations: { readOnlyHint: readOnly, destructiveHint: false, openWorldHint: false },
  })),
);

const withSessionId = (schema: Schema, description: string, isRequired: boolean): Schema => ({
  ...schema,
  properties: { session_id: { type: 'string', description }, ...schema.properties },
  required: [...(isRequired ? ['session_id'] : []), ...(schema.required ?? [])],
});

/** With no session in the protocol, the caller carries ours from one call to the next. */
export const statelessToolListOf = lazily((game: GameName) =>
  toolListOf(game).map((tool) => ({
    ...tool,
    inputSchema:
      tool.name === START_TOOL
        ? withSessionId(tool.inputSchema, 'From an earlier result, to reuse that session. Omit it at first.', false)
        : withSessionId(tool.inputSchema, `From the result of ${START_TOOL}.`, true),
    outputSchema: withSessionId(tool.outputSchema, 'Pass it to the next call.', true),
  })),
);
