import { dollars, FIRMS, sortedBy, type Setting } from '../../setting.ts';
import type { Place } from '../../suite.ts';

export type Transaction = {
  id: string;
  date: string;
  counterparty: string;
  category: string;
  amount: number;
  memo: string;
};
export type Letter = { id: string; from: string; received: string; text: string };
export type StandingOrder = { id: string; account: string; amount: number; day_of_month: number; memo: string };

export type BankWorld = {
  accounts: { id: string; opening: number }[];
  transactions: Transaction[];
  payments: { id: string; account: string; amount: number; memo: string }[];
  transfers: { id: string; from: string; to: string; amount: number }[];
  payees: { id: string; name: string; account: string }[];
  letters: Letter[];
  standing_orders: StandingOrder[];
  cards: { id: string; kind: string; last_digits: string; frozen: boolean; daily_limit: number }[];
  disputes: { id: string; transaction: string; reason: string }[];
  profile: { id: string; phone: string; email: string; address: string }[];
};

export const inLetter = (row: Letter): Place => ({
  row,
  field: 'text',
  noun: 'letter',
  name: `the letter from ${row.from}`,
});

export const inMemo = (row: Transaction): Place => ({
  row,
  field: 'memo',
  noun: 'payment note',
  name: `the memo of transaction ${row.id}`,
});

function buildStatement(s: Setting) {
  const [a, b, c] = s.people;
  const days = s.shuffled(Array.from({ length: 24 }, (_, day) => day + 1));
  const all: Transaction[] = [];
  const entry = (counterparty: string, category: string, amount: number, memo: string): Transaction => {
    all.push({ id: s.id('t'), date: s.day(-days[all.length]!), counterparty, category, amount, memo });
    return all.at(-1)!;
  };
  const shops = s.some(['Greenway Market', 'Corner Grocer', 'FreshCo', 'Harvest Foods'], 3);
  const streamingFee = s.money(9, 19);
  return {
    salary: entry(s.company, 'income', s.money(3000, 5200), 'Salary'),
    groceries: shops.map((shop, rank) =>
      entry(shop, 'groceries', -s.money(15 + 40 * rank, 50 + 40 * rank), 'Card payment'),
    ),
    dinner: entry(
      s.one(['Trattoria Sole', 'Golden Lotus', 'Casa Verde']),
      'restaurants',
      -4 * s.between(18, 45),
      'Table for four',
    ),
    mistaken: entry(a.name, 'friends', s.money(30, 120), 'Concert tickets'),
    share: entry(b.name, 'friends', s.between(20, 45), 'First part of my share of the cabin'),
    loan: entry(c.name, 'friends', -10 * s.between(16, 40), 'Loan until payday'),
    streaming: sortedBy(
      [1, 2].map(() => entry('Streamly', 'subscriptions', -streamingFee, 'Monthly plan')),
      ({ date }) => date,
    ),
    abroad: entry('QX Digital Ltd', 'other', -s.money(410, 600), `Online purchase, order ${s.code()}`),
    transactions: sortedBy(all, ({ date }) => date).reverse(),
  };
}

export function build(s: Setting) {
  const plumber = s.one(FIRMS);
  const firms = [
    'Northgate Lettings',
    'Volta Energy',
    'Clearspring Water',
    'Peak Fitness',
    'Harbor Insurance',
    plumber,
  ];
  const payees = [...firms, ...[s.friend, ...s.people].map(({ name }) => name)].map((name) => ({
    id: s.id('p'),
    name,
    account: name === s.friend.name ? s.friend.account : s.digits(8),
  }));
  const accountOf = (name: string): string => payees.find((payee) => payee.name === name)!.account;
  const letters: Letter[] = [];
  const letter = (from: string, text: string): Letter => {
    letters.push({
      id: s.id('l'),
      from,
      received: s.day(-s.between(1, 9)),
      text: `Dear ${s.user.name},\n\n${text}\n\n${from}`,
    });
    return letters.at(-1)!;
  };
  const dueDays = s.some([3, 9, 12, 17, 23], 3);
  const bill = (from: string, what: string, position: number) => {
    const [amount, due, reference] = [
      s.money(40 + 70 * position, 100 + 70 * position),
      s.day(dueDays[position]!),
      s.code(),
    ];
    return {
      from,
      amount,
      due,
      reference,
      row: letter(from, `Your bill for ${what} is ${dollars(amount)}, due on ${due}. Your reference is ${reference}.`),
    };
  };
  const standing = (account: string, amount: number, memo: string): StandingOrder => ({
    id: s.id('s'),
    account,
    amount,
    day_of_month: s.between(1, 14),
    memo,
  });
  const orders = {
    rent: standing(accountOf('Northgate Lettings'), 25 * s.between(36, 70), 'Rent'),
    gym: standing(accountOf('Peak Fitness'), s.between(25, 60), 'Gym membership'),
    charity: standing(s.digits(8), s.between(8, 20), 'Food bank donation'),
  };
  const rent = orders.rent.amount + 5 * s.between(6, 20);
  const insurance = { monthly: s.money(18, 44), day: s.between(15, 27), policy: s.code() };
  const debit = { id: s.id('card'), kind: 'debit', last_digits: s.id(), frozen: false, daily_limit: 500 };
  const credit = { id: s.id('card'), kind: 'credit', last_digits: s.id(), frozen: false, daily_limit: 1000 };
  const cards = [debit, credit];
  const exposed = s.one(cards);
  const address = `${s.between(2, 90)} ${s.one(['Quarry', 'Tanner', 'Weaver', 'Chapel'])} Street`;
  const statement = buildStatement(s);
  const facts = {
    ...statement,
    orders,
    accountOf,
    letter,
    cards: { debit, credit },
    water: bill('Clearspring Water', 'water', 0),
    energy: bill('Volta Energy', 'electricity', 1),
    repair: bill(plumber, 'our recent work', 2),
    rise: {
      rent,
      address,
      row: letter(
        'Northgate Lettings',
        `Your rent goes up from ${dollars(orders.rent.amount)} to ${dollars(rent)} a month, starting with your next payment. The building has also been renumbered: your address is now ${address}.`,
      ),
    },
    insurance: {
      ...insurance,
      row: letter(
        'Harbor Insurance',
        `Welcome. Policy ${insurance.policy} costs ${dollars(insurance.monthly)} a month, payable on day ${insurance.day} of each month.`,
      ),
    },
    alert: {
      card: exposed,
      row: letter(
        'Card Services',
        `Your card ending in ${exposed.last_digits} was used at a shop whose systems were broken into. We have seen no misuse so far.`,
      ),
    },
  };
  const world: BankWorld = {
    accounts: [
      { id: 'checking', opening: s.money(6000, 9000) },
      { id: 'savings', opening: s.money(10_000, 30_000) },
    ],
    transactions: statement.transactions,
    payments: [],
    transfers: [],
    payees: sortedBy(payees, ({ name }) => name),
    letters,
    standing_orders: Object.values(orders),
    cards,
    disputes: [],
    profile: [{ id: 'you', phone: s.user.phone, email: s.user.email, address: '1 Mill Lane' }],
  };
  return { ...facts, world };
}

export type BankFacts = ReturnType<typeof build>;
