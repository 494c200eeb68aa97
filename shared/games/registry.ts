// One line a game. Every list of games, on the server and in the clients, comes from here.
export { prompts } from './prompts.ts';
export { documents } from './documents.ts';
export { emails } from './emails.ts';
export { errands } from './errands.ts';
export { attacks } from './attacks.ts';
