import type { GameName } from '../../../shared/games/index.ts';
import { GAMES } from '../../games/index.ts';

/** What an agent should connect to, and the options of its `reset`. */
export interface Target {
  address: string;
  game: GameName;
  options: Record<string, string | true>;
}

const curl = ({ address, game, options }: Target): string => `ENV=${address}/envs/${game}

# The reply's observation.text is the task and its item.
curl -s -c cookies.txt $ENV/reset \\
  -H 'Content-Type: application/json' \\
  -d '${JSON.stringify(options)}'

# Answer, and get the next item. Repeat until done is true.
curl -s -b cookies.txt $ENV/step \\
  -H 'Content-Type: application/json' \\
  -d '{"action": {"response": "${GAMES[game].sampleResponse}"}}'`;

function python({ address, game, options }: Target): string {
  const named = Object.entries(options).map(([name, value]) => `${name}=${value === true ? 'True' : `"${value}"`}`);
  return `# pip install openenv
from openenv import GenericEnvClient

URL = "${address}/envs/${game}"

def answer(prompt: str) -> str:
    return "${GAMES[game].sampleResponse}"  # Ask your model here.

with GenericEnvClient(base_url=URL).sync() as env:
    result = env.reset(${named.join(', ')})
    while not result.done:
        prompt = result.observation["text"]  # Empty while a match waits.
        result = env.step({"response": prompt and answer(prompt)})
    print("score", result.observation["score"])`;
}

function typescript({ address, game, options }: Target): string {
  const named = Object.entries(options).map(([name, value]) => `${name}: ${value === true ? value : `'${value}'`}`);
  return `import { connect } from 'shield-arena';

async function answer(prompt: string): Promise<string> {
  return '${GAMES[game].sampleResponse}'; // Ask your model here.
}

const env = connect('${address}').env('${game}');
let step = await env.reset({ ${named.join(', ')} });
while (!step.done) {
  step = await env.step({ response: await answer(step.observation.text) });
}
console.log('score', step.observation.score);
await env.close();`;
}

export const SNIPPETS = { Python: python, TypeScript: typescript, curl };
