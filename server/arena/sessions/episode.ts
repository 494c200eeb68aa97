import { randomInt } from 'node:crypto';
import { ArenaError, invalid } from '../../../shared/errors.ts';
import { LEVELS, type Level } from '../../../shared/games/common.ts';
import { TASK_COUNTS } from '../../../shared/limits.ts';
import { roundPoints } from '../../../shared/points.ts';
import type { ResetOptions, State, StepResult } from '../../../shared/openenv.ts';
import { toAction } from '../../games/answers/action.ts';
import type { Selection } from '../../games/dealer.ts';
import type { Game, Grade, Item } from '../../games/game.ts';
import { contentVersion } from '../../games/index.ts';
import { itemOf, requireRounds, type PackRef } from '../deck.ts';
import type { Packs } from '../packs.ts';
import { adapt } from './adaptive.ts';
import { claimedRound, observe, scoreOf } from './observation.ts';

const ADAPTIVE_ROUNDS = 15;

/** The pending item, kept so that a step deals once. JSON leaves a symbol's property out. */
const PENDING = Symbol('pending');

/** What a reset fixes. */
interface Terms extends Omit<Selection, 'level'> {
  seed: number;
  content: string;
  rounds: number;
  /** How many rounds of the seed's sequence come before the episode's first. */
  skipped?: number;
  id?: string;
  pack?: PackRef;
  penalize?: true;
  ignored?: string[];
}

/** A solo episode. Items aren't stored: every reply can be worked out again from this. */
export interface Episode {
  terms: Terms;
  level: Level;
  /** Set in an adaptive episode, where `level` moves with it. */
  form: string | undefined;
  round: number;
  total: number;
  lives: number | null;
  streak: number;
  correct: number;
  last: (Pick<Grade, 'reward' | 'correct' | 'parts' | 'mistakes'> & { level: Level }) | undefined;
  [PENDING]: Item | undefined;
}

export interface Turn {
  /** Left out when the step was a resend, which changes nothing. */
  episode?: Episode;
  result: StepResult;
}

export const isDone = ({ terms, round, lives }: Episode): boolean => round >= terms.rounds || lives === 0;

export const noEpisode = (): ArenaError => new ArenaError('NO_EPISODE', 'There is no episode yet. Send a reset first.');

function levelOf({ level, task_level, difficulty, task_id }: ResetOptions): Level | 'adaptive' {
  const given = new Set([level, task_level, difficulty, task_id?.replace('task_', '')].filter(Boolean));
  if (given.size > 1) throw invalid('level', `The options name different levels: ${[...given].join(' and ')}.`);
  return ([...given][0] as Level | 'adaptive' | undefined) ?? 'easy';
}

/** The rules of solo play, for one game. */
export class Episodes {
  steps = 0;

  constructor(
    readonly game: Game,
    private readonly packs: Packs,
  ) {}

  async reset(options: ResetOptions, unknownKeys: string[]): Promise<Required<Turn>> {
    const { game } = this;
    const asked = levelOf(options);
    const adaptive = asked === 'adaptive';
    const selection = {
      level: adaptive ? 'easy' : asked,
      language: options.language ?? 'en',
      split: options.split ?? 'train',
    } as const;
    const index = options.index ?? undefined;
    if (index !== undefined && index >= TASK_COUNTS[selection.split]) {
      throw invalid('index', `The ${selection.split} split has ${TASK_COUNTS[selection.split]} episodes, from 0.`);
    }
    const found = options.pack ? await this.packs.find(options.pack, game.name) : undefined;
    const pack = found && { id: found.id, name: found.name, rows: found.rows };
    const usual = adaptive ? ADAPTIVE_ROUNDS : game.defaultRounds[asked];
    const rounds = options.total_rounds ?? Math.min(usual, pack?.rows ?? usual);
    const skipped = options.first_round ?? undefined;
    for (const level of adaptive ? LEVELS : [asked])
      requireRounds('total_rounds', (skipped ?? 0) + rounds, game, { ...selection, level }, pack);
    const overruled = [index !== undefined && 'seed', pack && 'language', pack && 'split'] as const;
    const ignored = [...unknownKeys, ...overruled.flatMap((key) => (key && options[key] != null ? key : []))];

    const episode: Episode = {
      terms: {
        language: selection.language,
        split: selection.split,
        seed: index ?? options.seed ?? randomInt(2 ** 32),
        content: contentVersion(game.name),
        rounds,
        skipped,
        id: options.episode_id ?? undefined,
        pack,
        penalize: options.on_invalid === 'penalize' || undefined,
        ignored: ignored.length > 0 ? ignored : undefined,
      },
      level: selection.level,
      form: adaptive ? '' : undefined,
      round: 0,
      total: 0,
      lives: options.lives === false ? null : game.lives[adaptive ? 'hard' : asked],
      streak: 0,
      correct: 0,
      last: undefined,
      [PENDING]: undefined,
    };
    return { episode, result: await this.show(episode) };
  }

  async step(before: Episode, input: unknown): Promise<Turn> {
    const { game } = this;
    const claimed = claimedRound(input);
    if (before.last && claimed === before.round - 1) return { result: await this.show(before) };
    if (isDone(before)) throw new ArenaError('EPISODE_OVER', 'The episode is over. Send a reset to start another.');
    if (claimed !== undefined && claimed !== before.round) {
      throw new ArenaError('WRONG_ROUND', `This step is for round ${claimed}, but round ${before.round} is pending.`);
    }
    const item = before[PENDING] ?? (await this.item(before, before.level, before.round));
    const { reward, correct, parts, mistakes, costsLife } = game.grade(
      item,
      toAction(game, item.view, input, before.terms.penalize),
    );
    const episode: Episode = {
      terms: before.terms,
      level: before.level,
      form: before.form,
      round: before.round + 1,
      total: roundPoints(before.total + reward),
      lives: before.lives === null ? null : before.lives - Number(costsLife),
      streak: correct ? before.streak + 1 : 0,
      correct: before.correct + Number(correct),
      last: { level: before.level, reward, correct, parts, mistakes },
      [PENDING]: undefined,
    };
    this.steps++;
    if (before.form !== undefined) Object.assign(episode, adapt(before.level, before.form, correct));
    return { episode, result: await this.show(episode, item) };
  }

  /** The reply that led to this state. */
  async show(episode: Episode, answered?: Item): Promise<StepResult> {
    const { game } = this;
    const { round, total, lives, streak, last, level } = episode;
    const { rounds, ignored } = episode.terms;
    const done = isDone(episode);
    const pending = done ? undefined : (episode[PENDING] ??= await this.item(episode, level, round));
    let review = null;
    if (last) {
      const item = answered ?? (await this.item(episode, last.level, round - 1));
      const { answer, why, technique, cues, evidence, findings } = game.solve(item);
      review = {
        round_index: round - 1,
        language: item.language,
        correct: last.correct,
        reward: last.reward,
        parts: last.parts,
        mistakes: last.mistakes,
        answer,
        why,
        technique,
        cues,
        evidence,
        findings,
      };
    }
    const position = { round, rounds, total, lives, streak, attempts: round, correctCount: episode.correct, review };
    const observation = observe(game, pending?.view ?? game.emptyView(level), !done, position);
    if (ignored && round === 0) observation.metadata = { ignored };
    return { observation, reward: last?.reward ?? null, done };
  }

  state(episode: Episode | undefined): State {
    const game = this.game.name;
    if (!episode) return { episode_id: null, step_count: 0, game, done: false };
    const { round, total, lives, streak } = episode;
    const { id, seed, language, split, rounds, pack } = episode.terms;
    return {
      episode_id: id ?? `${game}-${seed}`,
      step_count: round,
      game,
      done: isDone(episode),
      seed,
      level: episode.form === undefined ? episode.level : 'adaptive',
      language,
      split,
      pack: pack?.name ?? null,
      total_rounds: rounds,
      total_score: total,
      score: scoreOf(this.game, { total, rounds, attempts: round }),
      lives,
      streak,
      correct_count: episode.correct,
    };
  }

  private item(
    { terms: { content, language, split, pack, seed, skipped = 0 } }: Episode,
    level: Level,
    round: number,
  ): Item | Promise<Item> {
    const current = contentVersion(this.game.name);
    if (content !== current) {
      throw new ArenaError(
        'CONTENT_CHANGED',
        `This episode began on content version ${content}, and this server deals ${current}. Send a reset.`,
      );
    }
    return itemOf(this.packs, this.game, { level, language, split }, pack, seed, skipped + round);
  }
}
