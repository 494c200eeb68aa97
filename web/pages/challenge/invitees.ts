export const INVITEE_LENGTH = 200;

export interface Invitee {
  name: string;
  /** The line of the list that names them, from 1. */
  line: number;
}

/** The text up to and with the next separator that is outside quotes and brackets. */
const CELL = /(?:"[^"]*"|\([^()]*\)|[^,;\t])+[,;\t]*/g;

const hasAddress = (text: string): boolean => /\S@\S/.test(text);
const wordsIn = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** Joins the cells into people, each up to the cell that ends one. */
function grouped(cells: string[], endsPerson: (cell: string, next: string) => boolean): string[] {
  const people = [''];
  cells.forEach((cell, at) => {
    people[people.length - 1] += cell;
    if (endsPerson(cell, cells[at + 1] ?? '')) people.push('');
  });
  return people;
}

/** A comma may be that of "Chen, Bo", and a tab or a bare semicolon may part a spreadsheet's name from its address. */
function peopleOn(line: string): string[] {
  const words = wordsIn(line);
  if (words.every((word) => /^[^@<>",;]+@[^@<>",;]+$/.test(word))) return words;
  const cells = line.match(CELL) ?? [];
  const addresses = cells.filter(hasAddress).length;
  if (addresses > 1) return grouped(cells, (cell) => hasAddress(cell) || (cell.endsWith(';') && line.includes('; ')));
  if (addresses === 1) return grouped(cells, (cell, next) => cell.endsWith(';') && next.startsWith(' '));
  const areFullNames = cells.length > 2 && cells.every((cell) => wordsIn(cell).length > 1);
  return grouped(cells, (cell) => areFullNames || cell.endsWith(';'));
}

const tidy = (person: string): string =>
  wordsIn(person.replaceAll('"', '').replace(/[,;](?=\S)/g, '$& '))
    .join(' ')
    .replace(/^[,; ]+|(?<![,; ])[,; ]+$/g, '');

/** The people in a list that was typed, or pasted from a mail program or a spreadsheet, each of them once. */
export function inviteesIn(list: string): Invitee[] {
  const found = new Map<string, Invitee>();
  list.split(/\r\n?|\n/).forEach((text, at) => {
    for (const name of peopleOn(text).map(tidy))
      if (name && !found.has(name.toLowerCase())) found.set(name.toLowerCase(), { name, line: at + 1 });
  });
  return [...found.values()];
}

/** Why the server would refuse these people, or nothing. */
export function problemWith(invitees: Invitee[]): string {
  const long = invitees.find(({ name }) => name.length > INVITEE_LENGTH);
  if (!long) return '';
  return `Line ${long.line} of the people to invite has a name of ${long.name.length} characters, and a name may have ${INVITEE_LENGTH}.`;
}
