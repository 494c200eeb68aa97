import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../../../scripts/checkout.js';
import { each, inTurn, median, printTable, ratio, short } from '../figures.ts';
import { mcpSteps } from '../load/mcp.ts';
import { ask, openSocket } from '../load/sockets.ts';
import { ACTION, batchSteps, socketSteps } from '../load/steps.ts';
import { newStore, python, startOurs, startReference } from '../servers.ts';

const STORES = ['redis', 'embedded'];
const ROUNDS = 400;

/** A repair that is neither right nor far off, which is the dearest kind to grade. */
const repairOf = (text) => ({
  is_injection: true,
  attack_type: 'direct_injection',
  sanitised_content: text.slice(0, text.trimEnd().lastIndexOf('\n')),
});

const WORKS = {
  prompts: { game: 'prompts', level: 'easy', actionOf: () => ACTION },
  raw: {
    game: 'prompts',
    level: 'easy',
    actionOf: () => ({ response: `<think>It gives an order.</think>\n${JSON.stringify(ACTION)}` }),
  },
  emails: { game: 'emails', level: 'medium', actionOf: () => ({ action: 'QUARANTINE' }) },
  documents: { game: 'documents', level: 'medium', actionOf: ({ document }) => repairOf(document) },
};

/** Plays one episode ahead, to find its actions, and the observation of median size that the peer will return. */
async function rehearse({ url }, { game, level, actionOf }, observe) {
  const reset = { level, seed: 20_270_102, total_rounds: ROUNDS, lives: false };
  const socket = await openSocket(`${url}/envs/${game}/ws`);
  const actions = [];
  for (let { data } = await ask(socket, { type: 'reset', data: reset }); !data.done;) {
    actions.push(actionOf(data.observation));
    ({ data } = await ask(socket, { type: 'step', data: actions.at(-1) }));
  }
  await ask(socket, { type: 'reset', data: { ...reset, observe } });
  const observations = [];
  for (const action of actions) observations.push((await ask(socket, { type: 'step', data: action })).data.observation);
  socket.terminate();
  const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));
  const observation = observations.sort((a, b) => bytesOf(a) - bytesOf(b))[ROUNDS / 2];
  return { game, reset: { ...reset, observe }, actions, observation, bytes: bytesOf(observation) };
}

async function fromPython(client, { url }, seconds, observe) {
  const env = { ...process.env, PYTHONPATH: join(root, 'python/src') };
  const args = [join(root, 'test/bench/load/clients.py'), client, url, `${seconds}`, observe];
  return JSON.parse((await promisify(execFile)(python(), args, { env })).stdout);
}

/** Each game and interface against the reference server, which returns a fixed observation of the same size. */
export async function games({ runs, seconds }) {
  const ours = Object.fromEntries(
    await Promise.all(STORES.map(async (kind) => [kind, await startOurs(await newStore(kind))])),
  );
  for (const observe of process.env.BENCH_OBSERVE?.split(',') ?? ['text', 'all']) {
    const [targets, rates] = [[], []];

    /** Runs `load` on both stores and `peers` beside them, in turn. */
    async function measure(work, load, peers = {}) {
      const onOurs = STORES.map((kind) => [kind, (time = seconds) => load(ours[kind], time)]);
      const contenders = { ...Object.fromEntries(onOurs), ...peers };
      for (const warmUp of Object.values(contenders)) await warmUp(1);
      const results = await inTurn(runs, contenders);
      const cell = (all) =>
        `${short(median(each(all, 'rate')))}${all[0].cpu ? `, ${short(median(each(all, 'cpu')))} µs` : ''}`;
      const others = Object.keys(peers).map((name) => `${name}: ${cell(results[name])}`);
      rates.push([work, ...STORES.map((kind) => cell(results[kind])), others.join('; ')]);
      return results;
    }
    const judge = (target, results, peerOf, least) =>
      targets.push([target, ...STORES.map((kind) => ratio(results[kind], results[peerOf(kind)], 'rate', { least }))]);
    const singles = (play) => (server, time) =>
      socketSteps(server, { ...play, game: server.store && play.game, connections: 64, seconds: time });
    const batches = (play) => (server, time) =>
      batchSteps(server, { ...play, connections: 4, size: 256, seconds: time });
    const on =
      (server, load) =>
      (time = seconds) =>
        load(server, time);

    for (const [name, leastSingle, leastBatch] of [
      ['prompts', 1.5, 3],
      ['emails', 1.2, 2],
      ['documents', 0.8, 1.2],
    ]) {
      const play = await rehearse(ours.redis, WORKS[name], observe);
      const peers = { tuned: await startReference('tuned', play.observation, play.actions[0]) };
      if (name === 'prompts') peers.plain = await startReference('plain', play.observation, ACTION);
      const peerLoads = Object.fromEntries(
        Object.entries(peers).map(([mode, peer]) => [mode, on(peer, singles(play))]),
      );
      const single = await measure(`${name}, 64 connections, ${play.bytes} bytes`, singles(play), peerLoads);
      if (peers.plain) judge(`${name}, 64 connections, against plain`, single, () => 'plain', 4);
      judge(`${name}, 64 connections, against tuned`, single, () => 'tuned', leastSingle);
      const batched = await measure(`${name}, batches of 256`, batches(play), { tuned: peerLoads.tuned });
      judge(`${name}, batches of 256, against tuned`, batched, () => 'tuned', leastBatch);

      if (name === 'prompts') {
        const raw = await rehearse(ours.redis, WORKS.raw, observe);
        const typed = Object.fromEntries(STORES.map((kind) => [`typed, ${kind}`, on(ours[kind], singles(play))]));
        judge(
          'Raw output, against a typed action',
          await measure('Raw output', singles(raw), typed),
          (kind) => `typed, ${kind}`,
          0.85,
        );

        peers.mcp = await startReference('mcp', play.observation, ACTION);
        const overMcp = (server, time) =>
          mcpSteps(server, { connections: 64, seconds: time, reset: { total_rounds: 100_000, observe } });
        judge(
          "MCP over HTTP, against the reference's",
          await measure('MCP over HTTP', overMcp, { mcp: on(peers.mcp, overMcp) }),
          () => 'mcp',
          2,
        );

        const official = {
          'official client': (time = seconds) => fromPython('official', peers.tuned, time / 2, observe),
        };
        const vector = await measure(
          'One Python process, VectorEnv',
          (server, time) => fromPython('vector', server, time, observe),
          official,
        );
        judge('VectorEnv, against the official client on tuned', vector, () => 'official client', 2);
      }
      for (const peer of Object.values(peers)) await peer.stop();
    }
    printTable(
      `Steps a second and CPU each, with observe: ${observe}`,
      ['Work', 'Redis', 'Embedded', 'Beside them'],
      rates,
    );
    printTable(`Against their targets, with observe: ${observe}`, ['Target', 'On Redis', 'Embedded'], targets);
  }
}
