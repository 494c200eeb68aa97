// One line a game, as in shared/games/registry.ts.
export { prompts } from './prompts/index.ts';
export { documents } from './documents/index.ts';
export { emails } from './emails/index.ts';
export { errands } from './errands/index.ts';
export { attacks } from './attacks/index.ts';
