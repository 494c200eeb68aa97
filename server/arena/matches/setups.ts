import { invalid } from '../../../shared/errors.ts';
import type { GameName } from '../../../shared/games/index.ts';
import type { MatchInfo, NewMatch } from '../../../shared/matches.ts';
import { games } from '../../games/index.ts';
import { FORMAT } from '../format.ts';
import { newSecret, sha256 } from '../ids.ts';
import type { Packs } from '../packs.ts';
import type { Match, Setup } from './match.ts';
import { secretSequence, seededSequence, type Plan } from './sequence.ts';

type Naming = Pick<MatchInfo, 'match_id' | 'code' | 'host_id' | 'created_at'>;

/** A quick match or a ranked run: mixed levels in English, from the sealed pack or else the test split. */
export async function ratedSetup(
  packs: Packs,
  naming: Naming,
  name: GameName,
  mode: 'quick' | 'run',
  seats: number,
): Promise<Setup> {
  const game = games[name];
  const sealed = await packs.sealed();
  const pack = sealed[name];
  const shape = { rounds: game.ratedRounds[mode === 'run' ? 'run' : 'match'], level: 'mixed', language: 'en' } as const;
  const seed = newSecret();
  const flags = { sealed: Boolean(pack), listed: mode === 'quick', paced: false };
  return {
    format: FORMAT,
    info: { ...naming, game: name, mode, seats, ...shape, pack: null, ...flags, seed_hash: sha256(seed) },
    seed,
    items: await secretSequence(packs, { game, ...shape, split: 'test', pack }, seed),
    books: Object.fromEntries(Object.values(sealed).map((each) => [each.game, { name: each.name }])),
    request: null,
  };
}

function replayed(
  { setup, phase }: Match,
  request: NewMatch,
): Pick<Setup, 'seed' | 'items'> & Pick<MatchInfo, 'level' | 'language' | 'pack'> {
  const { game, sealed, level, language, pack } = setup.info;
  if (phase !== 'finished') throw invalid('replay_of', "That match hasn't finished.");
  if (sealed) throw invalid('replay_of', "That match's items are sealed.");
  if (game !== request.game) throw invalid('replay_of', `That is a match of ${game}, not of ${request.game}.`);
  return { seed: setup.seed, items: setup.items.slice(0, request.rounds), level, language, pack };
}

async function dealt(packs: Packs, request: NewMatch): Promise<ReturnType<typeof replayed>> {
  const { level, language } = request;
  const game = games[request.game];
  const pack = request.pack ? await packs.find(request.pack, game.name) : undefined;
  const usual = level === 'mixed' ? game.ratedRounds.match : game.defaultRounds[level];
  const plan: Plan = {
    game,
    level,
    language,
    split: 'train',
    pack,
    rounds: request.rounds ?? Math.min(usual, pack?.rows ?? usual),
  };
  // The salt keeps a chosen seed from being found from its hash.
  const seed = request.seed === undefined ? newSecret() : `${request.seed}:${newSecret()}`;
  const items = await (request.seed === undefined
    ? secretSequence(packs, plan, seed)
    : seededSequence(packs, plan, request.seed));
  return { seed, items, level, language, pack: pack?.name ?? null };
}

export async function privateSetup(
  packs: Packs,
  naming: Naming,
  request: NewMatch,
  original: Match | undefined,
): Promise<Setup> {
  const { seed, items, ...content } = original ? replayed(original, request) : await dealt(packs, request);
  const { game, seats, listed, paced } = request;
  if (paced && !naming.host_id) throw invalid('paced', "A paced match needs a host: send a player's token.");
  const info: MatchInfo = {
    ...naming,
    game,
    mode: 'private',
    seats,
    rounds: items.length,
    ...content,
    sealed: false,
    listed,
    paced,
    seed_hash: sha256(seed),
  };
  return { format: FORMAT, info, seed, items, books: {}, request };
}
