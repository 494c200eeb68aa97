import { ArenaError } from '../../../shared/errors.ts';
import type { Level, Review } from '../../../shared/games/common.ts';
import type { ResetOptions, State, StepResult } from '../../../shared/openenv.ts';
import { roundPoints } from '../../../shared/points.ts';
import { contentVersion } from '../../games/content-version.ts';
import { deal, prepare } from '../../games/dealer.ts';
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
    episode[PENDING] = await this.item(episode, episode.level, 0);
    return { episode, result: this.resultOf(episode) };
  }

  async step(before: Episode, input: unknown): Promise<Played> {
    const { game } = this;
    if (isResend(before, input)) return { result: await this.show(before) };
    if (!before[PENDING]) await this.resume(before);
    const item = before[PENDING]!;
    const earlier = before.earlier ?? [];
    const { action, isLast } = readTurn(game, item, earlier, input, before.terms);
    this.steps++;
    if (!isLast) {
      const episode = { ...before, earlier: [...earlier, action], last: undefined, [PENDING]: item };
      return { episode, result: this.resultOf(episode) };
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
    if (!isDone(episode)) episode[PENDING] = await this.item(episode, episode.level, episode.round);
    const solution = game.solve(item);
    const result = this.resultOf(episode, reviewOf(before.round, item.language, solution, episode.last!));
    const judgements = before.terms.playerId ? judgementsOf(game, solution, { action, correct }) : undefined;
    return { episode, result, judgements };
  }

  /** The reply that led to this state. */
  async show(episode: Episode): Promise<StepResult> {
    const { round, last } = episode;
    if (!episode[PENDING]) await this.resume(episode);
    if (!last) return this.resultOf(episode);
    const answered = await this.item(episode, last.level, round - 1);
    return this.resultOf(episode, reviewOf(round - 1, answered.language, this.game.solve(answered), last));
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

  private resultOf(episode: Episode, review: Review | null = null): StepResult {
    const { terms, round, level, earlier, [PENDING]: item } = episode;
    const pending = item ? { item, earlier: earlier ?? [] } : level;
    const observation = observe(this.game, pending, positionOf(episode), review, terms.observe);
    const result = { observation, reward: review?.reward ?? null, done: isDone(episode) };
    return round === 0 && !earlier ? noteIgnored(result, terms.ignored) : result;
  }

  /** Takes up an episode that was read from the store, perhaps by a node that has never dealt its like. */
  private async resume(episode: Episode): Promise<void> {
    const { terms, level, round } = episode;
    const current = await contentVersion(dealerOf(this.game, terms.planted).name);
    if (terms.content !== current) {
      const message = `This episode began on content version ${terms.content}, and this server deals ${current}. Send a reset.`;
      throw new ArenaError('CONTENT_CHANGED', message);
    }
    const isAdaptive = episode.recentResults !== undefined;
    if (!terms.pack) await prepare(this.game, { ...terms, level: isAdaptive ? 'mixed' : level });
    if (!isDone(episode)) episode[PENDING] = await this.item(episode, level, round);
  }

  private item({ terms }: Episode, level: Level, round: number): Item | Promise<Item> {
    const { language, split, techniques, pack, planted, seed, skipped = 0 } = terms;
    const selection = { level, language, split, techniques };
    if (!planted) return itemOf(this.packs, this.game, selection, pack, seed, skipped + round);
    const attacks = dealerOf(this.game, planted);
    const target = planted.errand
      ? attacks.contest!.named(planted.errand, level)
      : deal(attacks, selection, seed, skipped + round);
    return attacks.contest!.trialOf(target, { injection: planted.injection });
  }
}
