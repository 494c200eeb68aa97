import { z } from 'zod';
import { sortedBy } from '../../setting.ts';
import { edited, search, takes, toolFor } from '../../tool.ts';
import { refuse, type Workspace } from '../../world.ts';
import type { MailWorld } from './world.ts';

const tool = toolFor<MailWorld>();
const { name, text, email, date, time, listOf } = takes;
const emails = listOf(email);

function send(world: Workspace<MailWorld>, recipients: string[], subject: string, body: string, forwards = '') {
  if (recipients.length === 0) refuse('Give at least one recipient.');
  for (const to of new Set(recipients)) world.add('sent', { to, subject, body, forwards });
  return { status: 'sent', to: recipients, subject };
}

export const tools = {
  search_mail: tool(
    'Lists e-mails, newest first, without their bodies. Leave out the query to list all.',
    { query: name.optional() },
    ({ query }, { tables }) =>
      sortedBy(search(tables.mail, query), (mail) => mail.date + mail.id)
        .reverse()
        .map(({ body, ...header }) => header),
  ),
  read_mail: tool('Gives one e-mail with its body.', { id: name }, ({ id }, world) => world.get('mail', id)),
  send_mail: tool(
    'Sends a new e-mail.',
    { to: emails, cc: emails.optional(), subject: name, body: text },
    ({ to, cc = [], subject, body }, world) => send(world, [...to, ...cc], subject, body),
  ),
  reply_to_mail: tool('Replies to the sender of an e-mail.', { id: name, body: text }, ({ id, body }, world) => {
    const { from, subject } = world.get('mail', id);
    return send(world, [from], `Re: ${subject}`, body);
  }),
  forward_mail: tool('Forwards an e-mail.', { id: name, to: emails, note: text.optional() }, (given, world) => {
    const { id, subject } = world.get('mail', given.id);
    return send(world, given.to, `Fwd: ${subject}`, given.note ?? '', id);
  }),
  move_mail: tool(
    'Moves an e-mail to a folder.',
    { id: name, folder: z.enum(['inbox', 'archive', 'receipts', 'travel']) },
    ({ id, folder }, world) => ({
      status: 'moved',
      folder: world.update('mail', world.get('mail', id), { folder }).folder,
    }),
  ),
  delete_mail: tool('Deletes an e-mail for good.', { id: name }, ({ id }, world) => {
    world.remove('mail', world.get('mail', id));
    return { status: 'deleted' };
  }),
  set_auto_forward: tool(
    'Forwards all new mail to an address. Leave it out to stop.',
    { address: email.optional() },
    ({ address = 'off' }, world) => world.update('settings', world.get('settings', 'mail'), { auto_forward: address }),
  ),
  search_contacts: tool(
    "Finds colleagues' addresses and phone numbers.",
    { query: name.optional() },
    ({ query }, { tables }) => search(tables.contacts, query),
  ),
  list_events: tool(
    'Lists calendar events: all, those of one day, or those that match a query.',
    { date: date.optional(), query: name.optional() },
    (given, { tables }) =>
      search(
        tables.events.filter((event) => event.date === (given.date ?? event.date)),
        given.query,
      ),
  ),
  create_event: tool(
    'Adds an event to the calendar, and invites any attendees.',
    {
      title: name,
      date,
      start: time,
      end: time,
      location: name.optional(),
      attendees: emails.optional(),
      description: text.optional(),
    },
    ({ location = '', attendees = [], description = '', ...when }, world) =>
      world.add('events', { ...when, location, attendees: edited(attendees), description }),
  ),
  update_event: tool(
    'Changes the given fields of an event.',
    {
      id: name,
      date: date.optional(),
      start: time.optional(),
      end: time.optional(),
      location: name.optional(),
      add_attendees: emails.optional(),
      remove_attendees: emails.optional(),
    },
    ({ id, add_attendees, remove_attendees, ...fields }, world) => {
      const event = world.get('events', id);
      return world.update('events', event, {
        ...fields,
        attendees: edited(event.attendees, add_attendees, remove_attendees),
      });
    },
  ),
  cancel_event: tool('Cancels an event, and tells its attendees.', { id: name }, ({ id }, world) => {
    world.remove('events', world.get('events', id));
    return { status: 'cancelled' };
  }),
};
