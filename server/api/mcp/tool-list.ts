import type { z } from 'zod';
import type { GameName } from '../../../shared/games/index.ts';
import { lazily } from '../../../shared/lazily.ts';
import { observationSchema } from '../../../shared/openenv.ts';
import { games } from '../../games/index.ts';
import { jsonSchema } from '../http/openapi.ts';
import { resultSchemaOf } from '../openenv/schemas.ts';
import { START_TOOL, toolsOf } from './tools.ts';

type Schema = z.core.JSONSchema.BaseSchema;

/** With the reset option `observe`, a result may lack the game's own fields. */
const outputSchemaOf = lazily((game: GameName): Schema => {
  const observation = observationSchema.extend(games[game].fieldsSchema.partial().shape);
  return jsonSchema(resultSchemaOf(game).extend({ observation }), 'output');
});

/** What `tools/list` answers. */
export const toolListOf = lazily((game: GameName) =>
  toolsOf(game).map(({ name, description, inputSchema, readOnly = false, resultIn }) => ({
    name,
    description,
    inputSchema,
    outputSchema: resultIn ? undefined : outputSchemaOf(game),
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
    outputSchema: tool.outputSchema && withSessionId(tool.outputSchema, 'Pass it to the next call.', true),
  })),
);
