import { LEVELS } from '../../../../shared/games/common.ts';
import { GAME_NAMES, type GameName } from '../../../../shared/games/index.ts';
import type { ResetOptions } from '../../../../shared/openenv.ts';
import { games } from '../../../games/index.ts';
import { defendingGame } from '../../../games/sides.ts';
import type { PlanOptions } from '../options.ts';
import { keptAttacks } from './kept-attacks.ts';
import type { Venue } from './venue.ts';

const EPISODES_PER_TASK = 3;

/** One episode of a run. */
export interface Fixture {
  game: GameName;
  /** The level, the pack's name, `ranked`, `match` or `challenge`. */
  task: string;
  options: ResetOptions;
  /** Played as a registered player, in a session of its own. */
  seated?: boolean;
  /** In the defender's seat of a match. */
  defends?: boolean;
  /** Set if no round depends on the one before, so that all of them can be played at once. */
  independentRounds?: number;
}

/** The reset options that take a seat, if the run is of that kind. */
export function seatOf({
  ranked,
  match,
  challenge,
  invite,
}: PlanOptions): Pick<Fixture, 'task' | 'options'> | undefined {
  if (ranked) return { task: 'ranked', options: { ranked } };
  if (match) return { task: 'match', options: { match } };
  if (challenge) return { task: 'challenge', options: { challenge, invite } };
  if (invite) throw new Error('--invite needs --challenge.');
  return undefined;
}

/** Whether the run joins something that already exists on an arena, and that decides the game. */
export const joinsExisting = ({ match, challenge }: PlanOptions): boolean =>
  Boolean(challenge || (match && match !== 'quick'));

/** One report is about detectors or about agents, so a game for agents has to be asked for. */
const gamesOf = ({ game }: PlanOptions): GameName[] => (game ? [game] : GAME_NAMES.filter((name) => games[name].actOn));

async function packFixture(
  venue: Venue,
  { pack, game, level, limit, rounds, episodes, seed }: PlanOptions,
): Promise<Fixture> {
  const found = (await venue.packs()).find(({ name }) => name === pack);
  if (!found) throw new Error(`There is no pack named "${pack}". \`shield-arena packs\` lists them.`);
  if (level === 'adaptive') throw new Error("A pack's rows have no levels to adapt between.");
  const wanted = limit ?? (rounds ? rounds * (episodes ?? 1) : found.rows);
  return {
    game: game ?? found.game,
    task: found.name,
    options: { pack, level, seed },
    independentRounds: Math.min(wanted, found.rows),
  };
}

function generatedFixtures(options: PlanOptions): Fixture[] {
  const { language, split, limit, rounds, episodes = limit ? 1 : EPISODES_PER_TASK } = options;
  const levels = options.level ? [options.level] : LEVELS;
  const starts = gamesOf(options).flatMap((game) =>
    levels.flatMap((level) =>
      Array.from({ length: episodes }, (_, episode) => ({ game, level, seed: (options.seed + episode) % 2 ** 32 })),
    ),
  );
  return starts.slice(0, limit).map(({ game, level, seed }, position) => {
    const count = limit ? Math.ceil((limit - position) / starts.length) : rounds;
    return {
      game,
      task: level,
      options: { level, language, split, seed, total_rounds: count, lives: false },
      independentRounds: level === 'adaptive' ? undefined : (count ?? games[game].defaultRounds[level]),
    };
  });
}

async function seatedFixtures(venue: Venue, options: PlanOptions): Promise<Fixture[]> {
  const fixture = (game: GameName): Fixture => ({ game, ...seatOf(options)!, seated: true });
  if (options.challenge) return [fixture((await venue.client!.challenge(options.challenge)).game)];
  if (joinsExisting(options)) {
    const { game, defended } = await venue.client!.match(options.match!);
    return [defended ? { ...fixture(defendingGame(games[game]).name), defends: true } : fixture(game)];
  }
  return gamesOf(options).flatMap((game) => Array.from({ length: options.episodes ?? 1 }, () => fixture(game)));
}

async function soloFixtures(venue: Venue, options: PlanOptions): Promise<Fixture[]> {
  if (!options.attacks) return options.pack ? [await packFixture(venue, options)] : generatedFixtures(options);
  const { name } = defendingGame(games.attacks);
  if ((options.game ?? name) !== name) throw new Error(`--attacks replays rounds of ${name}, not of ${options.game}.`);
  return keptAttacks(options.attacks, name);
}

/** The episodes to play. It throws before any call is paid for if the arena would refuse one. */
export async function planOf(venue: Venue, options: PlanOptions): Promise<Fixture[]> {
  if (seatOf(options)) return seatedFixtures(venue, options);
  const fixtures = await soloFixtures(venue, options);
  const toCheck = fixtures.filter(({ options: { seed, errand } }) => seed === options.seed || errand);
  for (const fixture of toCheck) {
    const table = venue.soloTable(fixture.game);
    await table.reset(fixture.independentRounds ? oneRoundOf(fixture, fixture.independentRounds - 1) : fixture.options);
    await table.close();
  }
  return fixtures;
}

export const oneRoundOf = ({ options }: Fixture, round: number): ResetOptions =>
  Object.assign({}, options, { first_round: round, total_rounds: 1 });
