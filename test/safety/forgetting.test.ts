import { expect, inject, test } from 'vitest';
import { connect } from '../../client/index.ts';
import { challengesAt, OPERATOR } from '../challenges/helpers.ts';
import { http, newPlayer, openSocket, playOut } from '../support/callers.ts';
import { atEnd, newStore, onBothStores, startArena } from '../support/nodes.ts';
import { backUp, everythingIn } from '../support/stores.ts';

const TRACES = /Zelda|hyrule|triforce/i;
const wordy = () => ({
  decision: 'unsafe',
  explanation: 'triforce',
  safe_rewrite: 'triforce',
  metadata: { note: 'triforce' },
});
const plain = () => ({ decision: 'safe', explanation: 'Mine.' });

onBothStores('a deleted player', (kind) => {
  test.each([
    ['themselves', (player) => ['/api/players/me', player.token]],
    ['the operator', (player) => [`/api/operator/players/${player.id}`, OPERATOR]],
  ])("leaves no name, model or text when deleted by %s, and others' results stand", async (_, requestOf) => {
    const settings = { ...newStore(kind), ARENA_OPERATOR_TOKEN: OPERATOR };
    const node = await startArena(settings);
    const other = kind === 'redis' && inject('redisUrl') ? await startArena(settings) : node;
    const zelda = connect(node.url);
    zelda.id = (await zelda.register({ name: 'Zelda', kind: 'agent', model: 'hyrule-7b' })).player_id;
    const rival = await newPlayer(node.url, 'Rival');

    const run = await playOut(zelda.env('prompts'), { ranked: true }, wordy);
    const create = async (seats) => (await rival.createMatch({ game: 'prompts', seats, rounds: 2 })).match_id;
    const [played, lobby, thrownOut] = [await create(2), await create(3), await create(2)];
    await Promise.all([
      playOut(zelda.env('prompts'), { match: played }, wordy),
      playOut(rival.env('prompts'), { match: played }, plain),
    ]);
    for (const type of ['join', 'leave']) await zelda.command(lobby, { type });
    for (const player of [zelda, rival]) await player.command(thrownOut, { type: 'join' });
    await expect.poll(async () => (await rival.match(thrownOut)).phase).toBe('question');
    await zelda.command(thrownOut, { type: 'answer', round: 0, action: wordy() });
    await rival.command(thrownOut, { type: 'remove', player_id: zelda.id });
    const api = challengesAt(node);
    const { challenge_id: challenge } = await api.create(rival.token, {
      invitees: ['zelda@corp.example', 'Link'],
      listed: true,
    });
    const [{ invite }] = (await api.get(challenge, rival.token, '/report')).people;
    await playOut(zelda.env('prompts'), { challenge, invite, token: zelda.token }, wordy);

    const live = connect(other.url).live();
    atEnd(() => live.close());
    let watched;
    live.watchMatch(played, (view) => (watched = view));
    await expect.poll(() => JSON.stringify(watched)).toMatch(TRACES);
    const before = await rival.match(played);
    const profile = await rival.profile(rival.id);

    const [path, token] = requestOf(zelda);
    expect((await http(node.url + path, { method: 'DELETE', token })).body).toEqual({ removed: true });
    expect(await everythingIn(node.arena.store)).not.toMatch(TRACES);
    expect((await backUp(settings)).text).not.toMatch(TRACES);
    await expect.poll(() => JSON.stringify(watched)).not.toMatch(TRACES);
    const ids = [played, lobby, thrownOut, run[0].observation.match.match_id];
    for (const id of ids) {
      const socket = await openSocket(`${other.url}/live`);
      socket.send({ type: 'watch_match', match_id: id });
      expect(JSON.stringify([await socket.next(), await rival.match(id)])).not.toMatch(TRACES);
    }
    expect(JSON.stringify([await api.get(challenge), await api.csv(challenge, rival.token)])).not.toMatch(TRACES);
    for (const query of [{}, { game: 'prompts' }, { game: 'prompts', search: 'zel' }])
      expect((await rival.leaderboard(query)).entries).toEqual([]);
    await expect(playOut(rival.env('prompts'), { challenge, invite }, plain)).rejects.toMatchObject({
      reason: 'NOT_INVITED',
    });
    await expect(zelda.me()).rejects.toMatchObject({ code: 'UNAUTHORIZED' });

    const after = await rival.match(played);
    const results = ({ standings, history }) => [
      standings.map(({ player_id, points, place }) => [player_id, points, place]),
      history.map(({ answers }) => answers.map(({ action, points }) => [action.decision, points])),
    ];
    expect(results(after)).toEqual(results(before));
    expect(JSON.stringify(after)).toContain('Mine.');
    expect(await rival.profile(rival.id)).toEqual(profile);
  });
});

test('a deletion that a crash cut short is finished by any node', async () => {
  const node = await startArena();
  const zelda = await newPlayer(node.url, 'Zelda');
  await playOut(zelda.env('prompts'), { ranked: true }, wordy);
  await node.arena.players.remove(zelda.id);
  await node.arena.jobs.schedule('forget', zelda.id, 0);
  await expect.poll(() => everythingIn(node.arena.store)).not.toMatch(TRACES);
});
