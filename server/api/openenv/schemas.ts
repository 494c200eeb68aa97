import { z } from 'zod';
import { rawActionSchema } from '../../../shared/games/common.ts';
import type { GameName } from '../../../shared/games/index.ts';
import { observationSchema, resetSchema, stateSchema } from '../../../shared/openenv.ts';
import { games } from '../../games/index.ts';
import { lazily } from '../../../shared/lazily.ts';
import { jsonSchema } from '../http/openapi.ts';

export const environmentName = (game: GameName): string => `shield-arena-${game}`;

export const resultSchemaOf = (game: GameName) =>
  z.object({
    observation: observationSchema.extend(games[game].fieldsSchema.shape),
    reward: z.number().nullable(),
    done: z.boolean(),
    metadata: observationSchema.shape.metadata,
  });

/** The shapes that a game's typed action may take. */
export const actionFormsOf = (game: GameName): z.ZodType[] => {
  const { actionSchema } = games[game];
  return actionSchema instanceof z.ZodUnion ? (actionSchema.options as z.ZodType[]) : [actionSchema];
};

/** One object with the fields of all `forms`, for readers of a schema that look no further than `properties`. */
export function mergedSchema(forms: z.ZodType[]): z.core.JSONSchema.BaseSchema {
  const schemas = forms.map((form) => jsonSchema(form, 'input'));
  const properties = Object.assign({}, ...schemas.map((schema) => schema.properties));
  const required = Object.keys(properties).filter((key) => schemas.every((schema) => schema.required?.includes(key)));
  return { type: 'object', properties, required, additionalProperties: false };
}

/** What `/schema` answers. */
export const schemasOf = lazily((game: GameName) => {
  const title = game[0]!.toUpperCase() + game.slice(1);
  const forms = [...actionFormsOf(game), rawActionSchema];
  return {
    action: { title: `${title}Action`, ...mergedSchema(forms), ...jsonSchema(z.union(forms), 'input') },
    observation: { title: `${title}Observation`, ...jsonSchema(resultSchemaOf(game).shape.observation, 'output') },
    state: { title: `${title}State`, ...jsonSchema(stateSchema, 'output') },
    reset: { title: `${title}Reset`, ...jsonSchema(resetSchema, 'input') },
  };
});
