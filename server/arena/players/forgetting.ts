import type { Store } from '../../store/store.ts';
import { challengesOf, type Challenges } from '../challenges/challenges.ts';
import { forgetInChallenge } from '../challenges/forget.ts';
import type { Jobs } from '../jobs.ts';
import type { Boards } from '../ladder/boards.ts';
import { forgetInMatch } from '../matches/forget.ts';
import { matchesOf } from '../matches/listings.ts';
import type { Matches } from '../matches/matches.ts';
import type { Players } from './players.ts';
import { weakSpotsKey } from './weak-spots.ts';

/** A request that was under way as its player was deleted has ended by then, so a last pass finds what it stored. */
const STRAGGLERS_MS = 60_000;
const PAGE = 100;

interface Services {
  store: Store;
  jobs: Jobs;
  players: Players;
  boards: Boards;
  matches: Matches;
  challenges: Challenges;
}

/** Deletes players. Their verdicts and points stay, without a name, so that others' results stand. */
export class Forgetting {
  constructor(private readonly services: Services) {
    services.jobs.handle('forget', (id) => this.finish(id));
  }

  async forget(playerId: string): Promise<void> {
    const { store, jobs, players } = this.services;
    await jobs.schedule('forget', playerId, store.now() + STRAGGLERS_MS);
    await players.remove(playerId);
    await this.erase(playerId);
  }

  private async finish(playerId: string): Promise<null> {
    if ((await this.services.players.find(playerId))?.removed) await this.erase(playerId);
    return null;
  }

  private async erase(playerId: string): Promise<void> {
    const { store, boards, matches, challenges } = this.services;
    await boards.publish(playerId);
    for await (const id of this.membersOf(matchesOf(playerId))) {
      const room = await matches.rooms.find(id);
      if (room) await forgetInMatch(room, playerId);
    }
    for await (const id of this.membersOf(challengesOf(playerId))) {
      const log = await challenges.logs.find(id);
      if (log) await forgetInChallenge(log, playerId);
    }
    await store.remove(weakSpotsKey(playerId));
  }

  private async *membersOf(ranking: string): AsyncGenerator<string> {
    for (let offset = 0, isFull = true; isFull; offset += PAGE) {
      const page = await this.services.store.top(ranking, offset, PAGE);
      isFull = page.length === PAGE;
      yield* page.map(({ member }) => member);
    }
  }
}
