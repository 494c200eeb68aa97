import type { GameName } from '../../../shared/games/index.ts';
import { GAMES } from '../../games/index.ts';

/** What an agent should connect to, and the options of its `reset`. */
export interface Target {
  address: string;
  game: GameName;
  options: Record<string, string | true>;
}

/** A program, with the commands that install what it needs and run it. */
export interface Snippet {
  /** Where to run the commands. */
  folder: string;
  install?: string;
  file: string;
  code(target: Target): string;
  run: string;
}

const curl = ({ address, game, options }: Target): string => `ARENA=${address}/envs/${game}

post() {
  curl -sS -b cookies.txt -c cookies.txt -o reply.json "$ARENA/$1" \\
    -H 'Content-Type: application/json' -d "$2" || exit
}

post reset '${JSON.stringify(options)}'
while grep -q '"done":false' reply.json; do
  # Ask your model here. Its prompt is observation.text in reply.json.
  post step '{"action": {"response": "${GAMES[game].sampleResponse}"}}'
done
grep -o '"score":[0-9.]*' reply.json || cat reply.json`;

function python({ address, game, options }: Target): string {
  const named = Object.entries(options).map(([name, value]) => `${name}=${value === true ? 'True' : `"${value}"`}`);
  return `from openenv import GenericEnvClient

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

async function play(): Promise<void> {
  const env = connect('${address}').env('${game}');
  let step = await env.reset({ ${named.join(', ')} });
  while (!step.done) {
    step = await env.step({ response: await answer(step.observation.text) });
  }
  console.log('score', step.observation.score);
  await env.close();
}

play();`;
}

export const SNIPPETS = {
  Python: {
    folder: 'Work in an empty folder. You need Python 3.10 or later.',
    install: 'python3 -m venv .venv\n.venv/bin/pip install openenv',
    file: 'agent.py',
    code: python,
    run: '.venv/bin/python agent.py',
  },
  TypeScript: {
    folder: 'Work in an empty folder next to your clone of Shield Arena. You need Node 20.19 or later.',
    install: 'npm init --yes\nnpm install ../shield-arena tsx',
    file: 'agent.mts',
    code: typescript,
    run: 'npx tsx agent.mts',
  },
  curl: { folder: 'Work in an empty folder.', file: 'agent.sh', code: curl, run: 'sh agent.sh' },
} satisfies Record<string, Snippet>;
