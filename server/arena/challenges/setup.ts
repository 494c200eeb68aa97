import type { ChallengeInfo, NewChallenge } from '../../../shared/challenges.ts';
import { invalid } from '../../../shared/errors.ts';
import { games } from '../../games/index.ts';
import { withPart } from '../../games/parts.ts';
import { giveWay } from '../../give-way.ts';
import { newSecret, numberFrom } from '../ids.ts';
import type { Packs } from '../packs.ts';
import { secretSequence, seededSequence, usualRounds, type Plan, type Sequence } from '../rounds/sequence.ts';
import type { Fact } from './challenge.ts';
import { deadlineOf, newInvitees } from './rules.ts';

type Naming = Pick<ChallengeInfo, 'challenge_id' | 'code' | 'host_id'>;

/** A sealed pack's rows have one secret order, and each challenge takes the next of them. */
function deal(packs: Packs, plan: Plan, secret: string): Promise<Sequence> {
  const { pack, rounds } = plan;
  if (!pack?.sealed) return secretSequence(packs, plan, secret);
  return packs.spend(pack, rounds, (spent) => seededSequence(packs, plan, numberFrom(pack.id, 'order'), spent));
}

/** The first facts of a new challenge. Only the operator, who has no `host_id`, may deal from a sealed pack. */
export async function setUp(
  packs: Packs,
  naming: Naming,
  request: NewChallenge,
  now: number,
): Promise<{ info: ChallengeInfo; closesAt: number; facts: Fact[] }> {
  const { name, level, language, listed } = request;
  const game = withPart(games[request.game], 'ratedRounds');
  const opensAt = request.opens_at ? Date.parse(request.opens_at) : now;
  const closesAt = deadlineOf(request.closes_at, opensAt, now);
  // The longest list has just been parsed, and takes as long again to check.
  await giveWay();
  const invitees = newInvitees([], request.invitees ?? []);
  await giveWay();
  if (request.invitees && invitees.length === 0) throw invalid('invitees', 'The list holds no name.');
  const maySeeSealed = naming.host_id === null;
  const pack = request.pack ? await packs.find(request.pack, game.name, { maySeeSealed }) : undefined;
  const sealed = pack?.sealed ?? false;
  const results = request.results ?? (sealed ? 'at_close' : 'live');
  if (sealed && results !== 'at_close') throw invalid('results', 'A sealed pack is played only with `at_close`.');

  const secret = newSecret();
  const plan: Plan = {
    game,
    level,
    language,
    pack,
    split: 'train',
    rounds: request.rounds ?? usualRounds(game, level, pack),
  };
  const { rounds } = await deal(packs, plan, secret);
  const info: ChallengeInfo = {
    ...naming,
    name,
    game: game.name,
    rounds: rounds.length,
    level,
    language,
    pack: pack?.name ?? null,
    sealed,
    results,
    listed,
    invite_only: invitees.length > 0,
    opens_at: new Date(opensAt).toISOString(),
  };
  const invited: Fact[] = info.invite_only ? [{ type: 'invited', invitees }] : [];
  return { info, closesAt, facts: [{ type: 'created', info, secret, closesAt, rounds }, ...invited] };
}
