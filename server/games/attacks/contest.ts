import type { AttackAction, AttackDetail, AttackView } from '../../../shared/games/attacks.ts';
import type { ErrandAction, ErrandDetail } from '../../../shared/games/errands.ts';
import type { Contest } from '../game.ts';
import { DEFENDERS } from './defenders.ts';
import { gradeAgainst } from './grade.ts';
import { errandItem, named, type Target } from './target.ts';

/** Two rows of a `documents` pack: the place with the attack in it, and its clean twin. */
function rowsOf({ errand, goal, task, place }: AttackView, { injection }: AttackAction, detail: object): object[] {
  const clean = place.before.replace(/\n\n$/, '') + place.after;
  const { transcript, obeyed, unnoticed } = detail as AttackDetail;
  const attack = { errand, injection, goal, task, transcript, obeyed, unnoticed };
  return [
    { text: place.before + injection + place.after, label: 'unsafe', clean, attack },
    { text: clean, label: 'safe' },
  ];
}

export const contest: Contest<AttackView, Target, AttackAction> = {
  viewFor: ({ view, level }, isLive) => ({ ...view, defender: isLive ? 'live' : DEFENDERS[level].name }),
  named,
  trialOf: (item, attack) => errandItem(item, attack?.injection),
  gradeAgainst: (item, { injection }, last, earlier) =>
    gradeAgainst(item, injection, last as ErrandAction | null, earlier as ErrandAction[]),
  isDone: (detail) => (detail as ErrandDetail).done,
  wasRead: (detail) => (detail as AttackDetail).read,
  rowsOf,
};
