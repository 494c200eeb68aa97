import { pairedDifference, reported, type Estimate } from '../figures/sample.ts';
import { picked } from '../lists/list.ts';
import { Column } from '../lists/packed.ts';
import { TextIndex } from '../lists/text-index.ts';
import { itemsIn, type GradedItem, type ReportHead } from './read-report.ts';
import { subjectOf, type Subject } from './subjects.ts';

/** An item that one side got right, and the other wrong. */
export interface Flip {
  right: 'a' | 'b';
  /** As the second report has it. */
  item: GradedItem;
  /** What each side said. */
  a: object;
  b: object;
}

export interface Comparison {
  a: ReportHead & { unpaired_items: number };
  b: ReportHead & { unpaired_items: number };
  items: number;
  only_right: Record<'a' | 'b', number>;
  both_wrong: number;
  /** `difference` is B's figure minus A's. */
  figures: Record<string, Record<'a' | 'b' | 'difference', Estimate | null>>;
  flipped: Flip[];
}

/** Gives the position of an item's partner, and never the same one twice: copies pair in their order. */
function partnerFinder(index: TextIndex, count: number): (key: string) => number | undefined {
  const copiesTaken = new Uint32Array(count);
  return (key) => {
    const copies = index.positionsOf(key);
    return copies.length > 0 ? copies[copiesTaken[copies[0]!]!++] : undefined;
  };
}

/** A's outputs are too many to hold, so those that are wanted are read again. `flips` are by their position in A. */
async function addSayingsOfA(pathA: string, subject: Subject, flips: Map<number, Flip>): Promise<void> {
  let [position, missing] = [0, flips.size];
  for await (const item of itemsIn(pathA)) {
    if (missing === 0) return;
    const flip = flips.get(position++);
    if (!flip) continue;
    flip.a = subject.saidOf(item);
    missing--;
  }
}

/** `flipped` lists up to `show` items for each side. */
export async function comparisonOf(pathA: string, pathB: string, show = Infinity): Promise<Comparison> {
  const subject = await subjectOf(pathA);
  if (subject !== (await subjectOf(pathB)))
    throw new Error('One report is of a detector, and the other of an agent. Compare two of one kind.');
  const keyOf = (item: GradedItem): string => JSON.stringify(subject.identityOf(item));
  const [headA, headB] = [{}, {}] as [ReportHead, ReportHead];

  const index = new TextIndex();
  const allOfA = subject.newList();
  for await (const item of itemsIn(pathA, headA)) {
    index.add(keyOf(item));
    allOfA.push(subject.outcomeOf(item));
  }

  const partnerOf = partnerFinder(index, allOfA.length);
  const partners = new Column(Uint32Array);
  const pairedOfB = subject.newList();
  const flips = new Map<number, Flip>();
  const only_right = { a: 0, b: 0 };
  let [countB, both_wrong] = [0, 0];
  for await (const item of itemsIn(pathB, headB)) {
    countB++;
    const partner = partnerOf(keyOf(item));
    if (partner === undefined) continue;
    const inA = allOfA.at(partner)!;
    partners.push(partner);
    pairedOfB.push({ ...subject.outcomeOf(item), family: inA.family });
    if (!inA.correct && !item.correct) both_wrong++;
    if (inA.correct === item.correct) continue;
    const right = item.correct ? 'b' : 'a';
    if (++only_right[right] <= show) flips.set(partner, { right, item, a: {}, b: subject.saidOf(item) });
  }
  const items = partners.length;
  if (items === 0)
    throw new Error('The reports have no item in common. Score both on the same pack, or with the same options.');
  await addSayingsOfA(pathA, subject, flips);

  const ofB = subject.measuresOf(pairedOfB);
  const figures = Object.entries(subject.measuresOf(picked(allOfA, partners))).map(([name, a]) => {
    const b = ofB[name] ?? null;
    return [name, { a: reported(a), b: reported(b), difference: reported(a && b && pairedDifference(b, a)) }];
  });
  return {
    a: { ...headA, unpaired_items: allOfA.length - items },
    b: { ...headB, unpaired_items: countB - items },
    items,
    only_right,
    both_wrong,
    figures: Object.fromEntries(figures),
    flipped: [...flips.values()],
  };
}
