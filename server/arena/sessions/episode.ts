import { ArenaError } from '../../../shared/errors.ts';
import type { Level } from '../../../shared/games/common.ts';
import type { ResetOptions, State, StepResult } from '../../../shared/openenv.ts';
import { roundPoints } from '../../../shared/points.ts';
import { contentVersion } from '../../games/content-version.ts';
import { prepare } from '../../games/dealer.ts';
import type { Game, Item } from '../../games/game.ts';
import type { Packs } from '../packs.ts';
import { itemOf } from '../rounds/deck.ts';
import { judgementsOf, type Judgement } from '../rounds/round.ts';
import { claimedTurn, readTurn } from '../rounds/turn.ts';
import { adapt } from './adaptive.ts';
import { noteIgnored, observe, reviewOf, stateAt, type Graded, type Position } from './observation.ts';
import { dealerOf, levelOf, termsOf, type Terms } from './terms.ts';

/** The pending item, kept so that a step deals once. JSON leaves a symbol's property out. */
const PENDING = Symbol('pending');

/** A solo episode. Items aren't stored: every reply can be worked out again from this. */
export interface Episode {
  terms: Terms;
  level: Level;
  /** Set in an adaptive episode, where `level` moves with it. */
  recentResults: string | undefined;
  round: number;
  /** In a round of several actions, those taken so far. */
  earlier: object[] | undefined;
  total: number;
  lives: number | null;
  streak: number;
  correct: number;
  last: (Graded & { level: Level }) | undefined;
  [PENDING]: Item | undefined;
}

export interface Played {
  /** Left out when the step was a resend, which changes nothing. */
  episode?: Episode;
  result: StepResult;
  /** For the weak spots of the episode's player, if it has one. */
  judgements?: Judgement[];
}

export const isDone = ({ terms, round, lives }: Episode): boolean => round >= terms.rounds || lives === 0;

export const noEpisode = (): ArenaError => new ArenaError('NO_EPISODE', 'There is no episode yet. Send a reset first.');

function positionOf({ terms, round, total, lives, streak, correct }: Episode): Position {
  return { round, rounds: terms.rounds, total, lives, streak, correctCount: correct };
}

/** Whether a step repeats the last one. A step for any other turn but the pending one is an error. */
function isResend(episode: Episode, input: unknown): boolean {
  const taken = episode.earlier?.length ?? 0;
  const { round, index = taken } = claimedTurn(input);
  if (episode.last && round === episode.round - 1) return true;
  if (isDone(episode)) throw new ArenaError('EPISODE_OVER', 'The episode is over. Send a reset to start another.');
  if (round !== undefined && round !== episode.round)
    throw new ArenaError('WRONG_ROUND', `This step is for round ${round}, but round ${episode.round} is pending.`);
  if (index !== taken && index !== taken - 1)
    throw new ArenaError('WRONG_ROUND', `This step is action ${index} of its round, but action ${taken} is pending.`);
  return index < taken;
}

/** The rules of solo play, for one game. */
export class Episodes {
  steps = 0;

  constructor(
    readonly game: Game,
    private readonly packs: Packs,
  ) {}

  async reset(options: ResetOptions, unknownKeys: string[], playerId?: string): Promise<Played & { episode: Episode }> {
    const { game } = this;
    const level = levelOf(options);
    const isAdaptive = level === 'adaptive';
    const terms = await termsOf(game, this.packs, options, unknownKeys);
    terms.playerId = playerId;
    const episode: Episode = {
      terms,
      level: isAdaptive ? 'easy' : level,
      recentResults: isAdaptive ? '' : undefined,
      round: 0,
      earlier: undefined,
      total: 0,
      lives: options.lives === false ? null : game.lives[isAdaptive ? 'hard' : level],
      streak: 0,
      correct: 0,
      last: undefined,
      [PENDING]: undefined,
    };
    return { episode, result: await this.show(episode) };
  }

  async step(before: Episode, input: unknown): Promise<Played> {
    const { game } = this;
    if (isResend(before, input)) return { result: await this.show(before) };
    const item = before[PENDING] ?? (await this.resume(before));
    const earlier = before.earlier ?? [];
    const { action, isLast } = readTurn(game, item, earlier, input, before.terms);
    this.steps++;
    if (!isLast) {
      const episode = { ...before, earlier: [...earlier, action], last: undefined, [PENDING]: item };
      return { episode, result: await this.show(episode) };
    }
    const { reward, correct, parts, mistakes, detail, costsLife } = game.grade(item, action, earlier);
    const episode: Episode = {
      terms: before.terms,
      level: before.level,
      recentResults: before.recentResults,
      round: before.round + 1,
      earlier: undefined,
      total: roundPoints(before.total + reward),
      lives: before.lives === null ? null : before.lives - Number(costsLife),
      streak: correct ? before.streak + 1 : 0,
      correct: before.correct + Number(correct),
      last: { level: before.level, reward, correct, parts, mistakes, detail },
      [PENDING]: undefined,
    };
    if (before.recentResults !== undefined) Object.assign(episode, adapt(before.level, before.recentResults, correct));
    const result = await this.show(episode, item);
    const judgements = before.terms.playerId ? judgementsOf(game, game.solve(item), { action, correct }) : undefined;
    return { episode, result, judgements };
  }

  /** The reply that led to this state. */
  async show(episode: Episode, answered?: Item): Promise<StepResult> {
    const { game } = this;
    const { round, last, level, earlier } = episode;
    const done = isDone(episode);
    const item = done ? undefined : (episode[PENDING] ??= await this.item(episode, level, round));
    const reviewed = last && (answered ?? (await this.item(episode, last.level, round - 1)));
    const review = reviewed ? reviewOf(round - 1, reviewed.language, game.solve(reviewed), last) : null;
    const observation = observe(
      game,
      item ? { item, earlier: earlier ?? [] } : level,
      positionOf(episode),
      review,
      episode.terms.observe,
    );
    const result = { observation, reward: last?.reward ?? null, done };
    return round === 0 && !earlier ? noteIgnored(result, episode.terms.ignored) : result;
  }

  state(episode: Episode | undefined): State {
    const { game } = this;
    if (!episode) return { episode_id: null, step_count: 0, game: game.name, done: false };
    const { id, seed, language, split, pack } = episode.terms;
    return {
      episode_id: id ?? `${game.name}-${seed}`,
      ...stateAt(game, positionOf(episode), isDone(episode)),
      seed,
      level: episode.recentResults === undefined ? episode.level : 'adaptive',
      language,
      split,
      pack: pack?.name ?? null,
    };
  }

  /** The pending item of an episode that was read from the store, perhaps by a node that has never dealt its like. */
  private async resume(episode: Episode): Promise<Item> {
    const { terms, level, round } = episode;
    if (!terms.pack) await prepare(this.game, { level, language: terms.language, split: terms.split });
    return this.item(episode, level, round);
  }

  private async item({ terms }: Episode, level: Level, round: number): Promise<Item> {
    const { content, language, split, techniques, pack, planted, seed, skipped = 0 } = terms;
    const dealer = dealerOf(this.game, planted);
    const current = await contentVersion(dealer.name);
    if (content !== current) {
      const message = `This episode began on content version ${content}, and this server deals ${current}. Send a reset.`;
      throw new ArenaError('CONTENT_CHANGED', message);
    }
    if (this.game.prepareGrading) await this.game.prepareGrading(level, techniques);
    const item = planted?.errand
      ? dealer.contest!.named(planted.errand, level)
      : itemOf(this.packs, dealer, { level, language, split, techniques }, pack, seed, skipped + round);
    return planted ? dealer.contest!.trialOf(await item, { injection: planted.injection }) : item;
  }
}
