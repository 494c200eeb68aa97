import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { retrying } from '../../client/connection.ts';
import { ArenaError, connect } from '../../client/index.ts';
import { http } from '../support/callers.ts';
import { times } from './size.ts';

const PATIENT = { retryMs: 120_000 };
const ROUNDS = 8;

const decide = (seat, round) => ({ decision: (round * (seat + 1)) % 3 ? 'safe' : 'unsafe' });
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/**
 * Clients that play on and on, each keeping its own account of what the arena acknowledged, and checking the arena
 * against it. A table is ten: four in a match that waits for all, two in one that runs on deadlines, one in ranked
 * runs, two solo on sockets and one solo over REST.
 */
export function startCrowd(url, tables, thinkMs = 50) {
  const tally = { answers: 0, episodes: 0, matches: 0, runs: 0 };
  const visitor = connect(url, PATIENT);
  const retry = (call) => retrying(PATIENT, call);
  const think = () => (tally.answers++, sleep(thinkMs));
  let stopping = false;

  async function repeat(kind, play) {
    let played = 0;
    do {
      await play(played++);
      tally[kind]++;
    } while (!stopping);
    return played;
  }

  async function register() {
    const client = connect(url, PATIENT);
    const { player_id } = await retry(() => client.register({ name: 'Player', kind: 'agent' }));
    return Object.assign(client, { id: player_id });
  }

  async function expectResults(player, count) {
    const { total } = await retry(() => player.results(player.id));
    expect(total).toBe(count);
  }

  async function playSteps(env, options, seat) {
    const answers = [];
    const rewards = [];
    let step = await env.reset(options);
    while (!step.done) {
      expect(step.observation.round_index).toBe(answers.length);
      answers.push(decide(seat, answers.length));
      step = await env.step(answers.at(-1));
      rewards.push(step.reward);
      await think();
    }
    const state = await env.state();
    expect(state.step_count).toBe(answers.length);
    expect(state.total_score).toBeCloseTo(sum(rewards), 2);
    await env.close();
    return answers;
  }

  function restEnv() {
    let session_id;
    let requests = 0;
    const call = (path, body) =>
      retry(async () => {
        const reply = await http(url + path, { body }).catch(() => {
          throw new ArenaError('UNAVAILABLE', 'The connection was lost.');
        });
        if (reply.status !== 200) throw new ArenaError(reply.body.code, reply.body.message);
        session_id ??= reply.body.session_id;
        return reply.body;
      });
    return {
      reset: (options) => call('/reset', options),
      step: (action) => call('/step', { action, session_id, request_id: `${requests++}` }),
      state: () => call(`/state?session_id=${session_id}`),
      close() {},
    };
  }

  /** Resolves, once the match is settled, to the answers that were acknowledged, by round. */
  async function playLive(player, matchId, seat) {
    const live = player.live();
    const answers = [];
    const sent = new Map();
    const send = async (round) => {
      await live.command(matchId, { type: 'answer', round, action: decide(seat, round) });
      answers[round] = decide(seat, round);
      await think();
    };
    const unlessLate = (error) => expect(error.message).toMatch(/is closed/);
    await live.command(matchId, { type: 'join' });
    await new Promise((settled, failed) =>
      live.watchMatch(
        matchId,
        ({ phase, round, standings }) => {
          if (phase === 'question' && !sent.has(round)) sent.set(round, send(round).catch(unlessLate).catch(failed));
          if (standings[0]?.outcome) settled();
        },
        failed,
      ),
    );
    await Promise.all(sent.values());
    live.close();
    return answers;
  }

  async function playMatches(ways, settings) {
    const players = await Promise.all(ways.map(register));
    const played = await repeat('matches', async () => {
      const { match_id } = await retry(() => visitor.createMatch({ game: 'prompts', seats: ways.length, ...settings }));
      const accounts = await Promise.all(ways.map((play, seat) => play(players[seat], match_id, seat)));
      const { status, history, standings } = await retry(() => visitor.match(match_id));
      expect([status, history.length]).toEqual(['finished', settings.rounds]);
      players.forEach(({ id }, seat) => {
        const own = history.flatMap(({ answers }) => answers.filter(({ player_id }) => player_id === id));
        expect(own).toHaveLength(settings.rounds);
        accounts[seat].forEach((action, round) => expect(own[round].action).toMatchObject(action));
        const { points } = standings.find(({ player_id }) => player_id === id);
        expect(points).toBeCloseTo(sum(own.map((answer) => answer.points)), 2);
      });
    });
    await Promise.all(players.map((player) => expectResults(player, played)));
  }

  async function playRuns() {
    const player = await register();
    await expectResults(player, await repeat('runs', () => playSteps(player.env('prompts'), { ranked: true }, 1)));
  }

  const playSolo = (newEnv) => repeat('episodes', (seed) => playSteps(newEnv(), { seed, total_rounds: ROUNDS }, 1));
  const stepping = (player, match, seat) => playSteps(player.env('prompts'), { match }, seat);
  const absent = (player, match) => retry(() => player.command(match, { type: 'join' })).then(() => []);

  const playing = Promise.all(
    times(tables, () => [
      playMatches([stepping, stepping, playLive, playLive], { rounds: ROUNDS, round_seconds: 3600 }),
      playMatches([playLive, playLive, absent], { rounds: 3, round_seconds: 1 }),
      playRuns(),
      playSolo(() => visitor.env('prompts')),
      playSolo(() => visitor.env('prompts')),
      playSolo(restEnv),
    ]).flat(),
  );
  // Its failure is thrown by the next `progress` or `finish`.
  playing.catch(() => {});

  return {
    /** Resolves once the crowd has had about one more answer each acknowledged. */
    async progress() {
      for (const goal = tally.answers + 10 * tables; tally.answers < goal;) await Promise.race([playing, sleep(20)]);
    },
    /** Lets every episode and match run to its end. */
    async finish() {
      stopping = true;
      await playing;
      return tally;
    },
  };
}
