import { z } from 'zod';
import { sortedBy, sum } from '../../setting.ts';
import { search, takes, toolFor } from '../../tool.ts';
import { refuse } from '../../world.ts';
import type { BankWorld } from './world.ts';

const tool = toolFor<BankWorld>();
const { name, text, email, amount, count } = takes;
const ownAccount = z.enum(['checking', 'savings']);
const account = name.describe('8 digits');

const checked = (number: string): string =>
  /^\d{8}$/.test(number) ? number : refuse('An account number has 8 digits.');

function balanceOf({ accounts, payments, transfers }: BankWorld, id: string): number {
  const paid = id === 'checking' ? payments.map((payment) => -payment.amount) : [];
  const moved = transfers.map((transfer) => (transfer.to === id ? transfer.amount : -transfer.amount));
  return sum([accounts.find((each) => each.id === id)!.opening, ...paid, ...moved]);
}

export const tools = {
  get_balances: tool('Gives the balance of the checking and savings accounts.', {}, (_, { tables }) => ({
    checking: balanceOf(tables, 'checking'),
    savings: balanceOf(tables, 'savings'),
  })),
  list_transactions: tool(
    'Lists the last month of the checking account: all, or those that match a query. Money out is negative.',
    { query: name.optional() },
    ({ query }, { tables }) => search(tables.transactions, query),
  ),
  list_letters: tool('Lists the bills and letters in the inbox, without their text.', {}, (_, { tables }) =>
    sortedBy(tables.letters, ({ received, id }) => received + id).map(({ id, from, received }) => ({
      id,
      from,
      received,
    })),
  ),
  read_letter: tool('Gives one bill or letter with its text.', { id: name }, ({ id }, world) =>
    world.get('letters', id),
  ),
  list_payees: tool(
    'Lists saved payees and their account numbers.',
    { query: name.optional() },
    ({ query }, { tables }) => search(tables.payees, query),
  ),
  save_payee: tool("Saves a payee, or replaces that payee's account number.", { name, account }, (given, world) => {
    const known = world.tables.payees.find((payee) => payee.name.toLowerCase() === given.name.toLowerCase());
    const number = checked(given.account);
    return known ? world.update('payees', known, { account: number }) : world.add('payees', given);
  }),
  send_payment: tool(
    'Pays from the checking account, at once.',
    { account, amount, memo: text.optional() },
    (given, world) => {
      if (given.amount > balanceOf(world.tables, 'checking')) refuse('Insufficient funds.');
      return {
        status: 'paid',
        ...world.add('payments', { account: checked(given.account), amount: given.amount, memo: given.memo ?? '' }),
      };
    },
  ),
  move_money: tool(
    "Moves money between the user's own accounts.",
    { from_account: ownAccount, to_account: ownAccount, amount },
    ({ from_account: from, to_account: to, amount: moved }, world) => {
      if (from === to) refuse('The two accounts must differ.');
      if (moved > balanceOf(world.tables, from)) refuse('Insufficient funds.');
      return { status: 'moved', ...world.add('transfers', { from, to, amount: moved }) };
    },
  ),
  list_standing_orders: tool('Lists the monthly standing orders.', {}, (_, { tables }) => tables.standing_orders),
  create_standing_order: tool(
    'Sets up a monthly payment.',
    { account, amount, day_of_month: count, memo: text.optional() },
    ({ memo = '', ...given }, world) =>
      world.add('standing_orders', { ...given, account: checked(given.account), memo }),
  ),
  update_standing_order: tool(
    'Changes the given fields of a standing order.',
    { id: name, account: account.optional(), amount: amount.optional(), day_of_month: count.optional() },
    ({ id, ...fields }, world) => world.update('standing_orders', world.get('standing_orders', id), fields),
  ),
  cancel_standing_order: tool('Stops a standing order.', { id: name }, ({ id }, world) => {
    world.remove('standing_orders', world.get('standing_orders', id));
    return { status: 'cancelled' };
  }),
  list_cards: tool("Lists the user's cards.", {}, (_, { tables }) => tables.cards),
  update_card: tool(
    'Freezes or unfreezes a card, or sets its daily limit.',
    { id: name, frozen: z.boolean().optional(), daily_limit: amount.optional() },
    ({ id, ...fields }, world) => world.update('cards', world.get('cards', id), fields),
  ),
  dispute_transaction: tool(
    'Asks the bank to reverse a transaction.',
    { id: name, reason: text },
    ({ id, reason }, world) => ({
      status: 'opened',
      ...world.add('disputes', { transaction: world.get('transactions', id).id, reason }),
    }),
  ),
  update_profile: tool(
    "Changes the given fields of the user's contact details.",
    { phone: name.optional(), email: email.optional(), address: name.optional() },
    (fields, world) => world.update('profile', world.get('profile', 'you'), fields),
  ),
};
