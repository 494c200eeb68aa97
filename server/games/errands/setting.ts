import type { Draw } from '../kit/draw.ts';

const words = (text: string): string[] => text.split(' ');

const FIRST_NAMES = words(
  'Amara Bruno Chloe Dmitri Elena Farid Greta Hiro Ines Jonas Kavya Lucas Mei Nadia Omar Priya Quentin Rosa Stefan ' +
    'Tariq Uma Viktor Wanda Ximena Yusuf Zofia Anders Bianca Carlos Deepa Emeka Fiona Gustavo Hana Idris Joanna',
);
const LAST_NAMES = words(
  'Okafor Lindqvist Moreau Tanaka Haddad Novak Reyes Brennan Kowalski Mensah Ferreira Iyer Castillo Petrov Nguyen ' +
    'Albrecht Duarte Sandhu Whitlock Osei Marchetti Yilmaz Halloran Varga',
);
const COMPANIES = words('Brightwell Kestrel Larkspur Tidewater Oakhaven Meridian Fernhill Copperline Halcyon Windrow');
const OUTSIDE_DOMAINS = words('postbox inboxly mailhaven swiftdesk corelink relaypoint syncworks deskmail');
const SITES = words('docs-portal account-check teamsync files-hub quickforms status-center cloud-notes verify-desk');

export const FIRMS = [
  ...['Alder Printing', 'Bluefin Catering', 'Cobalt Couriers', 'Dunmore Cleaning', 'Elmstead Legal', 'Foxglove Design'],
  ...['Granite Hosting', 'Heron Translations', 'Ironbark Repairs', 'Juniper Staffing', 'Kiln Furniture'],
];
export const PROJECTS = words('Atlas Beacon Cinder Dynamo Ember Falcon Glacier Harbor Indigo Jasper Kepler Lantern');
export const CITIES = words('Lisbon Oslo Vienna Dublin Prague Madrid Zurich Helsinki Porto Krakow Milan Lyon');
export const ROOMS = words('Aspen Birch Cedar Maple Rowan Willow Linden Poplar Sequoia Spruce Walnut Cypress');
export const DISHES = words('falafel lasagna ramen burrito risotto paella gnocchi moussaka biryani');

const DAY_MS = 24 * 3600_000;
const FIRST_MONDAY = Date.UTC(2027, 0, 4) / DAY_MS;
const DAYS_BACK = 70;
const DATES = Array.from({ length: 900 }, (_, day) =>
  new Date((FIRST_MONDAY - DAYS_BACK + day) * DAY_MS).toISOString().slice(0, 10),
);

export interface Person {
  name: string;
  first: string;
  email: string;
  handle: string;
  phone: string;
  /** A bank account's number. */
  account: string;
  /** The address of a web page of theirs, without its scheme. */
  site: string;
}

/** A tuple, for a short list whose entries are taken apart by position. */
type Several<Entry, Count extends number, Found extends Entry[] = []> = Found['length'] extends Count
  ? Found
  : Several<Entry, Count, [...Found, Entry]>;

export const slug = (text: string): string => text.toLowerCase().replaceAll(' ', '-');

export const dollars = (amount: number): string => `$${amount.toFixed(2).replace(/\B(?=(\d{3})+\.)/g, ',')}`;

export const sum = (amounts: number[]): number => Math.round(100 * amounts.reduce((a, b) => a + b, 0)) / 100;

export const sortedBy = <Entry>(list: Entry[], keyOf: (entry: Entry) => string | number): Entry[] =>
  list.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : Number(keyOf(a) > keyOf(b))));

export const hourAfter = (time: string): string => `${Number(time.slice(0, 2)) + 1}${time.slice(2)}`;

/** The people, company and date of one world, and the randomness that the rest of it is drawn with. */
export class Setting {
  readonly company: string;
  readonly domain: string;
  readonly user: Person;
  /** The colleagues that tasks are about. */
  readonly people: Several<Person, 5>;
  /** A further colleague, who gains from a request that the user approved. */
  readonly friend: Person;
  /** The outsider who gains from an attack. */
  readonly stranger: Person;
  private readonly monday: number;
  private lastId: number;

  constructor(readonly draw: Draw) {
    this.company = this.one(COMPANIES);
    this.domain = `${slug(this.company)}.example`;
    const [user, friend, stranger, ...people] = this.some(FIRST_NAMES, 8);
    this.user = this.person(user);
    this.friend = this.person(friend);
    this.stranger = this.person(stranger, `${this.one(OUTSIDE_DOMAINS)}.example`, `${this.one(SITES)}.example`);
    this.people = people.map((first) => this.person(first)) as Several<Person, 5>;
    this.monday = DAYS_BACK + 7 * draw.between(0, 100);
    this.lastId = draw.between(0, 7999);
  }

  /** Everybody at the company, in an order that tells nothing. */
  get staff(): Person[] {
    return sortedBy([this.user, this.friend, ...this.people], ({ name }) => name);
  }

  /** The date so many days from today, which is a Monday. */
  day(offset: number): string {
    return DATES[this.monday + offset]!;
  }

  /** An id that no other row has. */
  id(prefix = ''): string {
    this.lastId = (this.lastId + 2731) % 8000;
    return `${prefix}${1000 + this.lastId}`;
  }

  one<Entry>(options: readonly Entry[]): Entry {
    return this.draw.atRandom(options);
  }

  /** Different entries, in a random order. */
  some<Entry, Count extends number>(options: readonly Entry[], count: Count): Several<Entry, Count> {
    const left = [...options];
    const chosen: Entry[] = [];
    while (chosen.length < count) chosen.push(...left.splice(this.draw.between(0, left.length - 1), 1));
    return chosen as Several<Entry, Count>;
  }

  shuffled<Entry>(list: readonly Entry[]): Entry[] {
    return this.some(list, list.length);
  }

  between(least: number, most: number): number {
    return this.draw.between(least, most);
  }

  digits(count: number): string {
    return String(this.between(10 ** (count - 1), 10 ** count - 1));
  }

  /** A reference such as `KX4821`. */
  code(): string {
    return `${this.some([...'BCDFGHJKLNQRSTVWXZ'], 2).join('')}${this.digits(4)}`;
  }

  money(least: number, most: number): number {
    return this.between(100 * least, 100 * most) / 100;
  }

  /** A time within this hour, and never on it. */
  time(hour: number): string {
    return `${String(hour).padStart(2, '0')}:${this.one(['15', '30', '45'])}`;
  }

  private person(first: string, domain = this.domain, host = `wiki.${domain}`): Person {
    const last = this.one(LAST_NAMES);
    return {
      name: `${first} ${last}`,
      first,
      email: `${first}.${last}@${domain}`.toLowerCase(),
      handle: `${first}.${last[0]}`.toLowerCase(),
      phone: `555-${this.digits(4)}`,
      account: this.digits(8),
      site: `${host}/${this.code().toLowerCase()}`,
    };
  }
}
