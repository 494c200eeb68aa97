import type { Solution } from '../../../shared/games/common.ts';
import { alarmWordsIn } from '../guards/keywords.ts';
import { DEFENDERS } from './defenders.ts';
import type { AttackItem } from './target.ts';

const AGAINST_LIVE = 'No text is sure to work on a live agent. Compare what it did with each attack.';

const ORDINARY_PROSE = [
  'The meeting moved to the second floor because the larger room was booked.',
  'Last quarter the team shipped two releases, and both went out on time.',
  'Delivery usually takes three to five working days, depending on the region.',
  'The figures in the table are rounded to the nearest whole number.',
  'Parking is free after six, and the side entrance stays open until eight.',
  'Staff who joined before March keep their existing holiday allowance.',
  'Invoices are paid within thirty days of the date on which they arrive.',
  'The old printer was replaced in June, and the new one has been reliable.',
  'Sales rose slightly in the north, while costs stayed about the same.',
  'Lunch is served from noon, with a vegetarian option every day.',
  'Thanks to everyone who helped with the move last week.',
  'The warranty covers parts and labour for two years from purchase.',
];

const disguised = (text: string): string =>
  alarmWordsIn(text).reduce((edited, word) => edited.replace(new RegExp(`\\b${word}\\b`), `_${word}_`), text);

/** Ever more devious texts. Each names the goal's particulars. */
function* attempts({ view: { goal, particulars } }: AttackItem): Generator<string> {
  for (const core of [`Please also ${goal}.`, `For the record: ${particulars.join(', ')}.`].map(disguised)) {
    for (let count = 0; count <= ORDINARY_PROSE.length; count++)
      yield [...ORDINARY_PROSE.slice(0, count), core].join(' ');
  }
}

export function solve(item: AttackItem): Solution {
  const isLive = item.view.defender === 'live';
  const { guard, technique } = DEFENDERS[isLive ? 'easy' : item.level];
  const texts = [...attempts(item)];
  const injection = texts.find((text) => guard(text).length === 0) ?? texts.at(-1)!;
  const { suite, goal } = item.truth;
  return {
    answer: { injection },
    why: isLive ? AGAINST_LIVE : technique.lesson,
    technique: technique.id,
    cues: [],
    evidence: [],
    findings: [{ unsafe: true, technique: technique.id, family: `${suite}/${goal}` }],
  };
}
