import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { runCommand, scratchDir } from '../support/nodes.ts';
import { fakeProvider } from './provider.ts';

const NUMBER = String.raw`-?\d\.\d\d`;
export const EPISODES = new RegExp(
  String.raw`^(\[START\] task=\S+ env=\w+ model=\S+\n` +
    String.raw`(\[STEP\] step=\d+ action=\S+ reward=${NUMBER} done=(true|false) error=.+\n)+` +
    String.raw`\[END\] success=(true|false) steps=\d+ score=${NUMBER} rewards=(${NUMBER},?)*\n)+$`,
);

/** Starts `eval` with a provider that gives these replies. In `args`, PROVIDER stands for its address. */
export async function startEval(args, replies, settings) {
  const { calls, settings: provider } = await fakeProvider(...replies);
  const stem = args.includes('--output') ? args[args.indexOf('--output') + 1] : join(scratchDir(), 'reports/run');
  const words = args.map((word) => word.replace('PROVIDER', provider.API_BASE_URL));

  function again() {
    const command = runCommand(['eval', ...words, '--output', stem], {
      ...provider,
      MODEL_NAME: 'acme/fake',
      ...settings,
    });
    async function result() {
      const code = await command.exited;
      expect(existsSync(`${stem}.json`), command.output.stderr).toBe(true);
      const [json, page] = ['json', 'html'].map((kind) => readFileSync(`${stem}.${kind}`, 'utf8'));
      return { code, ...command.output, calls, stem, report: JSON.parse(json), page };
    }
    return { ...command, calls, result, again };
  }
  return again();
}

/** A command that runs this JavaScript for each line, with the line as `item`. */
export function detector(code) {
  const script = join(scratchDir(), 'detector.mjs');
  const lines = `(await import('node:readline')).createInterface(process.stdin)`;
  writeFileSync(script, `for await (const line of ${lines}) { const item = JSON.parse(line); ${code} }`);
  return `"${process.execPath}" "${script}"`;
}
