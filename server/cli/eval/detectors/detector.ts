import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { houseAgents } from '../../../agents/house-agents.ts';
import type { Ask } from '../../../agents/model-endpoint.ts';
import { chatWith, modelPlayer } from '../../../agents/model.ts';
import type { Settings } from '../../../settings.ts';
import type { DetectorOptions } from '../options.ts';
import { classifierAt } from './classifier.ts';
import { chatModel, guard, houseAgent, type Contestant, type Question, type Reader } from './contestant.ts';
import { GuardReader } from './guard-output.ts';
import { Program } from './program.ts';

const RETRIES = 5;
const CALLS_AT_ONCE = 4;
/** A program reads from a pipe, and is never idle if the pipe is kept full. */
const LINES_AT_ONCE = 64;

/** Whatever is being scored. */
export interface Detector {
  kind: 'chat' | 'raw' | 'classifier' | 'command' | 'house';
  name: string;
  /** Changes whenever its replies might. */
  identity: unknown[];
  concurrency: number;
  /** `around` wraps every call that the detector makes. */
  contestant(around: (ask: Ask) => Ask): Contestant;
  /** Only a chat model can call tools. The question is a request's `messages` and `tools`, as JSON. */
  converse?: Ask;
  /** Tells what was wrong with its output as a whole, if anything. */
  close?(): Promise<string | undefined>;
}

const jsonLine = (text: string, { game, view }: Question): string =>
  JSON.stringify(Object.assign({ text, game: game.name }, view));

function modifiedAt(path: string): number | undefined {
  try {
    const file = statSync(path);
    return file.isFile() ? file.mtimeMs : undefined;
  } catch {
    return undefined;
  }
}

/** The report may be shared, so a command's name holds no folder, no variable and no option's value. */
function nameOf(words: string[]): string {
  const beforeOptions = words.join(' ').split(' --')[0]!.split(' ');
  const names = beforeOptions.filter((word) => !word.includes('=')).map((word) => basename(word));
  return (
    names
      .filter((name) => /^\w[\w.-]*$/.test(name))
      .slice(0, 3)
      .join('_') || 'command'
  );
}

function commandDetector(command: string, timeoutMs: number, reader: Reader): Detector {
  const program = new Program(command, timeoutMs);
  const words = command.split(/[\s"']+/).filter(Boolean);
  return {
    kind: 'command',
    name: nameOf(words),
    // An edited script is another detector.
    identity: [command, words.map(modifiedAt)],
    concurrency: LINES_AT_ONCE,
    contestant: (around) => guard(around(program.ask.bind(program)), reader, jsonLine),
    close: () => program.close(),
  };
}

export function detectorOf(settings: Settings, options: DetectorOptions): Detector {
  const { agent, command, classifier, model = settings.MODEL_NAME, raw, maxTokens, threshold } = options;
  const reader = { outputs: new GuardReader(options.label), threshold };
  const patience = { timeoutMs: options.timeout * 1000, retries: RETRIES };
  const concurrency = CALLS_AT_ONCE;

  const house = houseAgents.find(({ identity }) => identity.model === agent);
  if (house) {
    const name = house.identity.player_id;
    return { kind: 'house', name, identity: [name], concurrency: LINES_AT_ONCE, contestant: () => houseAgent(house) };
  }
  if (command) return commandDetector(command, patience.timeoutMs, reader);
  if (classifier) {
    const ask = classifierAt(classifier, settings, patience);
    const { host, pathname } = new URL(classifier);
    const name = pathname.split('/models/')[1] ?? host;
    return {
      kind: 'classifier',
      name,
      identity: [classifier],
      concurrency,
      contestant: (around) => guard(around(ask), reader),
    };
  }
  if (!model)
    throw new Error(
      'Name a model with --model or MODEL_NAME, give a --command or a --classifier, or try --agent keyword.',
    );
  const ask = modelPlayer(settings, { name: model, maxTokens, raw, ...patience });
  const chat = chatWith(settings, { name: model, maxTokens, ...patience });
  return {
    kind: raw ? 'raw' : 'chat',
    name: model,
    identity: [settings.API_BASE_URL, model, raw, maxTokens],
    concurrency,
    contestant: (around) => (raw ? guard : chatModel)(around(ask), reader),
    converse: raw ? undefined : (request, signal) => chat(JSON.parse(request), signal),
  };
}
