import type { ChallengeCommand, ChallengeInfo, ChallengeSummary, NewChallenge } from '../../../shared/challenges.ts';
import { ArenaError } from '../../../shared/errors.ts';
import type { Identity } from '../../../shared/players.ts';
import { giveWay } from '../../give-way.ts';
import type { Store } from '../../store/store.ts';
import { UNLIMITED, type Allowance } from '../allowances.ts';
import { findAgent, type HouseAgent } from '../house.ts';
import { newCode, newId } from '../ids.ts';
import type { Jobs } from '../jobs.ts';
import { Replicas } from '../logs/replicas.ts';
import type { Packs } from '../packs.ts';
import type { WeakSpotRecords } from '../players/weak-spots.ts';
import { bytesOf } from '../rounds/answer-text.ts';
import { judgementsOf, type Judgement } from '../rounds/round.ts';
import type { Turn } from '../rounds/turn.ts';
import { ChallengeLog } from './challenge-log.ts';
import { isComplete, nextItem, type Challenge, type Fact, type Sitting } from './challenge.ts';
import { answer, close, extend, invite, isUpcoming, join, sittingOf, turnOf } from './rules.ts';
import { setUp } from './setup.ts';
import { summaryOf } from './visibility.ts';

const CODE_LENGTH = 8;
const LIST_SIZE = 50;
const LISTED = 'listed-challenges';
const RECORDED_AT_ONCE = 50;
const AGENT_RETRY_MS = 2000;

const codeKey = (code: string): string => `challenge-code:${code.toUpperCase()}`;

/** The challenges that a player hosts or has sat, newest first. The operator's go under a name that no player has. */
export const challengesOf = (playerId: string | null): string => `challenges-of:${playerId ?? '*operator'}`;

interface Services {
  store: Store;
  packs: Packs;
  jobs: Jobs;
  weakSpots: WeakSpotRecords;
  house: Map<string, HouseAgent>;
  report(error: unknown): void;
}

const judgementsAt = ({ game, rounds }: Challenge, { items, answers }: Sitting, position: number): Judgement[] =>
  judgementsOf(game, rounds[items[position]!]!.solution, answers[position]!);

/** Creates and finds challenges, and carries out what their hosts and players ask. */
export class Challenges {
  readonly logs: Replicas<ChallengeLog>;

  constructor(private readonly services: Services) {
    const { store, jobs, report } = services;
    this.logs = new Replicas(store, (id) => new ChallengeLog(store, id, report));
    jobs.handle('challenge', (id) => this.finish(id));
    jobs.handle('challenge-agent', (subject) => this.playAgent(...(subject.split(' ') as [string, string])));
  }

  /** By id or code. `fresh` catches up with the store first. */
  async open(name: string, fresh = false): Promise<ChallengeLog> {
    const byCode = name.length === CODE_LENGTH ? await this.services.store.read(codeKey(name)) : undefined;
    const log = await this.logs.find(byCode?.value ?? name, fresh);
    if (!log) throw new ArenaError('NOT_FOUND', `There is no challenge "${name}".`);
    await log.closeIfDue();
    return log;
  }

  /** A null `hostId` is the operator. */
  async create(request: NewChallenge, hostId: string | null, allowance: Allowance): Promise<ChallengeInfo> {
    const { store, packs } = this.services;
    allowance.spend('matches');
    let code = newCode(CODE_LENGTH);
    while (await store.read(codeKey(code))) code = newCode(CODE_LENGTH);
    const naming = { challenge_id: newId(), code, host_id: hostId };
    const { info, closesAt, facts } = await setUp(packs, naming, request, store.now());
    if (hostId !== null) allowance.spend('bytes', bytesOf(facts));
    await this.index(info, closesAt);
    await giveWay();
    await this.logs.use(info.challenge_id, (log) => log.create(facts));
    return info;
  }

  /** Writes the ways to find a challenge, and the follow-up that closes it. */
  async index(info: ChallengeInfo, closesAt: number): Promise<void> {
    const { store, jobs } = this.services;
    await Promise.all([
      store.commit({ key: codeKey(info.code), version: 0, value: info.challenge_id }),
      jobs.schedule('challenge', info.challenge_id, Math.max(closesAt, store.now() + 5000)),
      this.listFor(info.host_id, info),
      info.listed && store.rank(LISTED, info.challenge_id, Date.parse(info.opens_at)),
    ]);
  }

  /** Writes the way to a sitting from its player, and for a house agent the follow-up that plays it. */
  async indexSitting(info: ChallengeInfo, playerId: string, kind: Identity['kind']): Promise<void> {
    const { store, jobs } = this.services;
    if (kind === 'house') await jobs.schedule('challenge-agent', `${info.challenge_id} ${playerId}`, store.now() + 500);
    else await this.listFor(playerId, info);
  }

  /** The latest listed challenges. */
  listed(): Promise<ChallengeSummary[]> {
    return this.summaries(LISTED);
  }

  /** The latest challenges that a player, or with null the operator, hosts or has sat. */
  of(playerId: string | null): Promise<ChallengeSummary[]> {
    return this.summaries(challengesOf(playerId));
  }

  async command(log: ChallengeLog, command: ChallengeCommand, allowance: Allowance): Promise<void> {
    const { store, jobs, house } = this.services;
    if (command.type === 'add_agent') {
      allowance.spend('bytes', log.state.rounds.length * 250);
      return this.join(log, findAgent(house, command.player_id, log.state.game).identity, allowance);
    }
    allowance.spend('bytes', bytesOf(command));
    // It comes first, in case the deadline moves forward. The follow-up itself finds when it is due.
    await jobs.schedule('challenge', log.id, store.now() + 1000);
    await log.change((challenge, now) => {
      if (command.type === 'extend') return extend(challenge, command.closes_at, now);
      return command.type === 'invite' ? invite(challenge, command.invitees) : close(challenge, now);
    });
  }

  async remove(log: ChallengeLog): Promise<void> {
    const { store } = this.services;
    const { code, host_id } = log.state.info;
    await this.logs.remove(log.id, log.key);
    await Promise.all([
      store.remove(codeKey(code)),
      store.rank(LISTED, log.id, null),
      store.rank(challengesOf(host_id), log.id, null),
    ]);
  }

  async join(log: ChallengeLog, player: Identity, allowance: Allowance, inviteGiven?: string): Promise<void> {
    const decide = (challenge: Challenge, now: number): Fact[] => join(challenge, player, now, inviteGiven);
    const facts = decide(log.state, this.services.store.now());
    if (facts.length === 0) return;
    allowance.spend('bytes', 2 * bytesOf(facts));
    await this.indexSitting(log.state.info, player.player_id, player.kind);
    await log.claim(decide);
  }

  /** Says whether the action was stored. */
  async answer(
    log: ChallengeLog,
    playerId: string,
    turn: Turn,
    input: unknown,
    { allowance, penalize }: { allowance: Allowance; penalize?: boolean },
  ): Promise<boolean> {
    let facts: Fact[] = [];
    await log.claim((challenge, now) => {
      facts = answer(challenge, playerId, turn, input, now, penalize);
      // A flat charge, since a right answer is shorter than a wrong one, and what is left could tell which it was.
      if (facts.length > 0) allowance.spend('bytes', facts[0]!.type === 'acted' ? bytesOf(facts) : 500);
      return facts;
    });
    const { info, game } = log.state;
    const sitting = sittingOf(log.state, playerId);
    if (info.results === 'live' && sitting.kind !== 'house' && facts[0]?.type === 'answered') {
      const judgements = judgementsAt(log.state, sitting, turn.round);
      await this.services.weakSpots.record(playerId, game, `${log.id}:${turn.round}`, judgements);
    }
    return facts.length > 0;
  }

  private listFor(playerId: string | null, { challenge_id, opens_at }: ChallengeInfo): Promise<void> {
    return this.services.store.rank(challengesOf(playerId), challenge_id, Date.parse(opens_at));
  }

  private async summaries(ranking: string): Promise<ChallengeSummary[]> {
    const { store } = this.services;
    const summaries: ChallengeSummary[] = [];
    for (const { member } of await store.top(ranking, 0, LIST_SIZE)) {
      const log = await this.logs.find(member);
      await log?.closeIfDue();
      if (log) summaries.push(summaryOf(log.state, store.now()));
    }
    return summaries;
  }

  /** The follow-up that closes a challenge, and then adds the answers that it had hidden to players' weak spots. */
  private async finish(id: string): Promise<number | null> {
    const log = await this.logs.find(id, true);
    if (!log) return null;
    await log.closeIfDue();
    const challenge = log.state;
    const { info, game, isClosed, isRecorded, closesAt } = challenge;
    if (!isClosed) return closesAt;
    if (info.results === 'live' || info.sealed || isRecorded) return null;
    const record = (sitting: Sitting): Promise<void> => {
      const judgements = sitting.items.flatMap((_, position) => judgementsAt(challenge, sitting, position));
      return this.services.weakSpots.record(sitting.playerId, game, id, judgements);
    };
    const sittings = [...challenge.sittings.values()].filter(({ kind }) => kind !== 'house');
    for (let first = 0; first < sittings.length; first += RECORDED_AT_ONCE)
      await Promise.all(sittings.slice(first, first + RECORDED_AT_ONCE).map(record));
    await log.change((known) => (known.isRecorded ? [] : [{ type: 'recorded' }]));
    return null;
  }

  /** The follow-up in which a house agent sits a challenge. */
  private async playAgent(id: string, agentId: string): Promise<number | null> {
    const { store, house } = this.services;
    const log = await this.logs.find(id, true);
    const agent = house.get(agentId);
    if (!agent || !log?.state.sittingsByPlayer.has(agentId)) return null;
    if (isUpcoming(log.state, store.now())) return Date.parse(log.state.info.opens_at);
    for (const stopAt = store.now() + AGENT_RETRY_MS; store.now() < stopAt;) {
      const challenge = log.state;
      const sitting = sittingOf(challenge, agentId);
      if (isComplete(challenge, sitting)) return null;
      const turn = turnOf(sitting);
      const item = challenge.rounds[nextItem(challenge, sitting)]!;
      const action = await agent.act(challenge.game, item, sitting.earlier, `${id}:${turn.round}:${turn.index}`);
      if (!action) return store.now() + AGENT_RETRY_MS;
      await this.answer(log, agentId, turn, action, { allowance: UNLIMITED, penalize: true });
    }
    return store.now();
  }
}
