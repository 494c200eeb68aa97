import { expect, test } from 'vitest';
import { streamMatch } from '../../server/api/live/match-stream.ts';
import { answer } from '../../server/arena/matches/answering.ts';
import { closedRounds, isFinished, openRound } from '../../server/arena/matches/match.ts';
import { host, join, leave, present, ready } from '../../server/arena/matches/rules.ts';
import { advance, LOBBY_MS } from '../../server/arena/matches/pace.ts';
import { Room } from '../../server/arena/matches/room.ts';
import { dealRounds, privateSetup } from '../../server/arena/matches/setups.ts';
import { games } from '../../server/games/index.ts';
import { Draw } from '../../server/games/kit/draw.ts';
import { EmbeddedStore } from '../../server/store/embedded/embedded-store.ts';
import { ArenaError } from '../../shared/errors.ts';
import { applyEvent } from '../../shared/match-view.ts';
import { roundPoints } from '../../shared/points.ts';
import { newMatchSchema } from '../../shared/matches.ts';
import { DETECTION_GAMES } from '../support/games.ts';
import { atEnd, scratchDir } from '../support/nodes.ts';

const MATCHES = 1000;
const lost = () => new ArenaError('UNAVAILABLE', 'Lost.');
const rethrow = (error) => {
  if (!(error instanceof ArenaError)) throw error;
};

/** The real store, behind a link that loses requests and replies, with a clock that the simulation moves. */
const unreliable = (store, draw, world) => ({
  now: () => world.now,
  readLog: (...args) => (world.stormy && draw.chance(0.03) ? Promise.reject(lost()) : store.readLog(...args)),
  async commit(commit) {
    if (world.stormy && draw.chance(0.05)) throw lost();
    const result = await store.commit(commit);
    if (world.stormy && draw.chance(0.05)) throw lost();
    return result;
  },
});

/** A client that drops its connection and resumes by offset, on any node. */
function newViewer() {
  const viewer = { events: [], stop() {} };
  const send = (message) => {
    const { offset, events } = JSON.parse(message);
    viewer.broken ||= offset !== viewer.events.length;
    viewer.events.push(...events);
  };
  viewer.connect = async (room) => {
    viewer.stop();
    await room.sync();
    viewer.stop();
    if (room.events.length >= viewer.events.length)
      viewer.stop = streamMatch({ bufferedAmount: 0, send }, room, viewer.events.length);
  };
  return viewer;
}

async function simulate(store, seed) {
  const draw = new Draw(seed, 0);
  const world = { now: 0, stormy: false };
  const game = draw.atRandom(DETECTION_GAMES.map((name) => games[name]));
  const players = Array.from({ length: draw.between(2, 5) }, (_, i) => ({
    player_id: `p${i}`,
    name: 'P',
    kind: draw.atRandom(['human', 'agent']),
    model: null,
  }));
  const request = newMatchSchema.parse({ game: game.name, seats: players.length, rounds: 3, round_seconds: 10, seed });
  const id = `m${seed}`;
  const setup = await privateSetup(undefined, { match_id: id, code: null, host_id: 'p0', created_at: 0 }, request);
  const { rounds } = await dealRounds(undefined, setup);
  const boot = async () => {
    const room = new Room({ store: unreliable(store, draw, world), report: rethrow, identityOf: async () => {} }, id);
    // The simulation decides when a node does what is due.
    await room.stop();
    await room.sync();
    return room;
  };
  const nodes = [await boot()];
  await nodes[0].create([
    { type: 'created', setup, until: LOBBY_MS },
    { type: 'dealt', rounds },
  ]);
  for (const player of players.slice(0, 2)) await nodes[0].change((match) => join(match, player));
  if (draw.chance(0.8)) await nodes[0].change((match, now) => host(match, 'p0', { type: 'start' }, now));
  nodes.push(await boot(), await boot());
  const viewers = [newViewer(), newViewer()];
  const acknowledged = [];
  const sent = [];

  function somethingHappens() {
    const [room, player] = [draw.atRandom(nodes), draw.atRandom(players)];
    const { player_id } = player;
    const round = openRound(room.match) ?? closedRounds(room.match) - 1;
    const send = async (message) => {
      await draw
        .atRandom(nodes)
        .claim((match, now) => answer(match, message.player_id, message.round, message.action, now));
      acknowledged.push(message);
    };
    const fresh = () => {
      const { view } = rounds[Math.max(round, 0)];
      sent.push({ player_id, round, action: game.actOn(view, () => draw.chance(0.5)) });
      return send(sent.at(-1));
    };
    const tend = () => room.change(advance);
    const command = draw.atRandom([
      { type: 'start' },
      { type: 'pause' },
      { type: 'resume' },
      { type: 'resume' },
      { type: 'next', round },
      { type: 'close', round },
    ]);
    return draw.atRandom([
      ...[fresh, fresh, fresh, fresh, fresh, tend, tend],
      () => sent.length > 0 && send(draw.atRandom(sent)),
      ...[() => room.sync(), () => nodes.forEach((each) => each.hear())],
      () => (world.now += draw.between(0, 6000)),
      () => draw.atRandom(viewers).connect(room),
      () => room.change((match) => (draw.chance(0.8) ? join(match, player) : leave(match, player_id))),
      () => room.claim((match) => (draw.chance(0.5) ? ready(match, player_id, round) : present(match, player_id))),
      () => room.change((match, now) => host(match, 'p0', command, now)),
      async () => (nodes[draw.between(0, 2)] = await boot()),
    ])();
  }

  world.stormy = true;
  for (let moment = 0; moment < 50 && !isFinished(nodes[0].match); moment++) {
    await Promise.all(
      Array.from({ length: draw.between(1, 4) }, async () => somethingHappens()).map((done) => done.catch(rethrow)),
    );
  }
  world.stormy = false;
  const last = await boot();
  for (; !isFinished(last.match); world.now = last.match.stage.clock?.until) await last.change(advance);
  await Promise.all(viewers.map((viewer) => viewer.connect(last)));
  await Promise.all(nodes.map((room) => room.sync()));

  // One sequence for all, with no gap or repeat.
  const events = JSON.parse(JSON.stringify(last.events));
  for (const viewer of viewers)
    expect([viewer.broken, JSON.stringify(viewer.events)], id).toEqual([false, JSON.stringify(events)]);
  for (const room of nodes) expect(JSON.stringify(room.events), id).toBe(JSON.stringify(events));
  const view = events.reduce(applyEvent, undefined);
  expect(
    view.history.map((round) => round.view),
    id,
  ).toEqual(rounds.slice(0, view.round + 1).map((item) => item.view));

  // One counted answer per player and round, given while the round was open, and none acknowledged but lost.
  const facts = (await store.readLog(`match:${id}`, 0)).flatMap((entry) => JSON.parse(entry));
  const answers = new Map();
  let open;
  for (const fact of facts) {
    if (fact.type === 'opened' || fact.type === 'closed') open = fact.type === 'opened' ? fact.round : undefined;
    if (fact.type !== 'answered') continue;
    expect([fact.round, answers.has(`${fact.round} ${fact.player_id}`)], id).toEqual([open, false]);
    answers.set(`${fact.round} ${fact.player_id}`, fact.action);
  }
  expect(
    acknowledged.filter(({ round, player_id }) => !answers.has(`${round} ${player_id}`)),
    id,
  ).toEqual([]);

  // Points equal a regrade of the log.
  for (const { player_id, points } of view.standings) {
    const regraded = view.history.map(
      (_, round) => game.grade(rounds[round], answers.get(`${round} ${player_id}`) ?? null).points,
    );
    expect(points, id).toBe(roundPoints(regraded.reduce((total, each) => total + each, 0)));
  }
  return answers.size;
}

test(`${MATCHES} matches keep their invariants through drops, delays, duplicates and late answers`, async () => {
  const store = new EmbeddedStore(scratchDir());
  atEnd(() => store.close());
  let answers = 0;
  for (let first = 0; first < MATCHES; first += 100) {
    for (const count of await Promise.all(Array.from({ length: 100 }, (_, i) => simulate(store, first + i))))
      answers += count;
  }
  expect(answers).toBeGreaterThan(3 * MATCHES);
});
