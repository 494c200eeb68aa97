const MOODS = 'Alert Brisk Calm Canny Careful Curious Keen Nimble Patient Quiet Sharp Shrewd Steady Wary Watchful Wise';
const ANIMALS = 'Badger Crane Falcon Ferret Gecko Hare Heron Ibex Lynx Magpie Marten Meerkat Otter Owl Stoat Wren';

function pick(list: string): string {
  const words = list.split(' ');
  return words[Math.floor(Math.random() * words.length)]!;
}

export const isMadeUp = (name: string): boolean =>
  new RegExp(`^(${MOODS.replaceAll(' ', '|')}) (${ANIMALS.replaceAll(' ', '|')}) \\d\\d$`).test(name);

export const madeUpName = (): string => `${pick(MOODS)} ${pick(ANIMALS)} ${10 + Math.floor(Math.random() * 90)}`;
