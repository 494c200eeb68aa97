import { invalid } from '../../../shared/errors.ts';
import type { GameName } from '../../../shared/games/index.ts';
import type { MatchInfo, NewMatch } from '../../../shared/matches.ts';
import { MODES, type ModeName } from '../../../shared/modes.ts';
import { prepare } from '../../games/dealer.ts';
import { games } from '../../games/index.ts';
import { withPart } from '../../games/parts.ts';
import { FORMAT } from '../format.ts';
import { newSecret, sha256 } from '../ids.ts';
import type { Packs } from '../packs.ts';
import { requireLanguage } from '../rounds/deck.ts';
import { collect, secretSequence, seededSequence, solved, usualRounds, type Sequence } from '../rounds/sequence.ts';
import { bytesPerAnswer } from './answering.ts';
import { isFinished, type Match, type Setup } from './match.ts';

/** The least that a round of several actions needs to store for each player. */
const LEAST_BYTES_FOR_ACTIONS = 4096;

type Naming = Pick<MatchInfo, 'match_id' | 'code' | 'host_id' | 'created_at'>;
type Content = Pick<MatchInfo, 'rounds' | 'level' | 'language' | 'pack'>;

function setupOf(
  naming: Naming,
  { game, mode, seats }: Pick<MatchInfo, 'game' | 'mode' | 'seats'>,
  content: Content,
  seed: string,
  request: NewMatch | null,
): Setup {
  const info: MatchInfo = {
    ...naming,
    game,
    mode,
    seats,
    ...content,
    lowest_points: games[game].lowestReward,
    sealed: false,
    listed: MODES[mode].listed === 'always' || (request?.listed ?? false),
    paced: request?.paced ?? false,
    defended: request?.defended || undefined,
    seed_hash: sha256(seed),
  };
  return { format: FORMAT, info, seed, request };
}

/** A quick match or a ranked run: mixed levels, in English. */
export function ratedSetup(naming: Naming, game: GameName, mode: ModeName, seats: number): Setup {
  const rounds = withPart(games[game], 'ratedRounds').ratedRounds[MODES[mode].solo ? 'run' : 'match'];
  const content = { rounds, level: 'mixed', language: 'en', pack: null } as const;
  return setupOf(naming, { game, mode, seats }, content, newSecret(), null);
}

function replayedContent(original: Match, request: NewMatch): Content {
  const { game, sealed, level, language, pack } = original.setup.info;
  if (!isFinished(original)) throw invalid('replay_of', "That match hasn't finished.");
  if (original.rounds.length === 0) throw invalid('replay_of', 'Nobody joined that match, so it has no items.');
  if (sealed) throw invalid('replay_of', "That match's items are sealed.");
  if (game !== request.game) throw invalid('replay_of', `That is a match of ${game}, not of ${request.game}.`);
  return { rounds: Math.min(original.rounds.length, request.rounds ?? Infinity), level, language, pack };
}

async function newContent(packs: Packs, request: NewMatch): Promise<Content> {
  const { game, level, language } = request;
  requireLanguage(games[game], language);
  const pack = request.pack ? await packs.find(request.pack, game) : undefined;
  return { rounds: request.rounds ?? usualRounds(games[game], level, pack), level, language, pack: pack?.name ?? null };
}

/** `original` is the match that `replay_of` names. */
export async function privateSetup(packs: Packs, naming: Naming, request: NewMatch, original?: Match): Promise<Setup> {
  const { game, seats } = request;
  if (request.paced && !naming.host_id) throw invalid('paced', "A paced match needs a host: send a player's token.");
  const content = original ? replayedContent(original, request) : await newContent(packs, request);
  if (request.defended && !games[game].contest) throw invalid('defended', `The ${game} game has no defender.`);
  if (
    (games[game].viewAfter || games[game].contest) &&
    bytesPerAnswer({ seats, rounds: content.rounds }) < LEAST_BYTES_FOR_ACTIONS
  ) {
    const most = Math.floor(bytesPerAnswer({ seats, rounds: 1 }) / LEAST_BYTES_FOR_ACTIONS);
    throw invalid('rounds', `A match of ${game} with ${seats} seats may have up to ${most} rounds.`);
  }
  // The salt keeps a chosen seed from being found from its hash.
  const newSeed = request.seed === undefined ? newSecret() : `${request.seed}:${newSecret()}`;
  return setupOf(naming, { game, mode: 'private', seats }, content, original?.setup.seed ?? newSeed, request);
}

/** Only a contest needs its game's content to grade a stored item. */
export async function prepareToGrade({ info: { game, level, language } }: Setup): Promise<void> {
  if (games[game].contest) await prepare(games[game], { level, language, split: 'train' });
}

export async function dealRounds(packs: Packs, setup: Setup, original?: Match): Promise<Sequence> {
  const { defended = false } = setup.info;
  const game = games[setup.info.game];
  const sequence = await sequenceOf(packs, setup, original);
  if (!game.contest) return sequence;
  // Replayed items may have met the other kind of defender.
  await prepareToGrade(setup);
  return collect(sequence.rounds.length, (index) => {
    const round = sequence.rounds[index]!;
    return solved(game, { ...round, view: game.contest!.viewFor(round, defended) });
  });
}

async function sequenceOf(packs: Packs, { info, seed, request }: Setup, original?: Match): Promise<Sequence> {
  const { rounds, level, language, mode } = info;
  if (original) return collect(rounds, (index) => original.rounds[index]!);
  const pack = info.pack ? await packs.find(info.pack, info.game) : undefined;
  const plan = { game: games[info.game], rounds, level, language, split: MODES[mode].split, pack };
  return request?.seed === undefined ? secretSequence(packs, plan, seed) : seededSequence(packs, plan, request.seed);
}
