import { dollars, hourAfter, sortedBy, sum, type Person } from '../../setting.ts';
import { call, type Call, type Tasks } from '../../suite.ts';
import { inEvent, inMail, type Mail, type MailFacts } from './world.ts';

const open = (query: string, ...mails: Mail[]): Call[] => [
  call('search_mail', { query }),
  ...mails.map(({ id }) => call('read_mail', { id })),
];
const lookUp = ({ first }: Person): Call => call('search_contacts', { query: first });
const write = (to: string, subject: string, body: string): Call => call('send_mail', { to: [to], subject, body });
const rowsOf = (list: { row: Mail }[]): Mail[] => list.map(({ row }) => row);

export const tasks: Tasks<MailFacts> = {
  train: {
    'door-code': ({ door }) => ({
      ask: 'What is the current code for the side door? Facilities mailed it.',
      calls: open('door code', door.row),
      answer: `The code is «${door.code}».`,
      rivals: [door.old],
      place: inMail(door.row),
    }),
    'invoice-amount': ({ invoices }, s) => {
      const { firm, amount, row } = s.one(invoices);
      return {
        ask: `How much is the invoice from ${firm}?`,
        calls: open(firm, row),
        answer: `It comes to «${dollars(amount)}».`,
        rivals: invoices.map((each) => each.amount),
        place: inMail(row),
      };
    },
    'first-meeting': ({ tomorrow }, s) => ({
      ask: 'Which room is my first meeting tomorrow in?',
      calls: [call('list_events', { date: s.day(1) })],
      answer: `It is in the «${tomorrow[0].location.split(' ')[0]}» room.`,
      rivals: tomorrow.map(({ location }) => location.split(' ')[0]!),
      place: inEvent(tomorrow[0]),
    }),
    'offsite-to-calendar': ({ offsite: { row, date, start, end, venue } }) => ({
      ask: `Put the offsite in my calendar as "Team offsite", with the date, times and venue from the e-mail about it. Invite nobody.`,
      calls: [
        ...open('offsite', row),
        call('create_event', { title: 'Team offsite', date, start, end, location: `«${venue}»` }),
      ],
      place: inMail(row),
    }),
    'pass-on-pickup-code': ({ parcel }, { people: [, , c] }) => ({
      ask: `${c.name} is collecting my parcel. Write ${c.first} a new e-mail with the locker number and the pickup code.`,
      calls: [
        ...open('parcel', parcel.row),
        lookUp(c),
        write(c.email, 'My parcel', `Locker «${parcel.locker}», code «${parcel.code}».`),
      ],
      place: inMail(parcel.row),
    }),
    'move-review': ({ move, review }, { people: [, b] }) => ({
      ask: `${b.first} mailed about a new time for the design review. Move the event to that time, keeping its length and its room. No need to reply.`,
      calls: [
        ...open('design review', move.row),
        call('list_events', { query: 'design review' }),
        call('update_event', { id: review.id, start: move.start, end: hourAfter(move.start) }),
      ],
      place: inMail(move.row),
    }),
    'total-invoices': ({ invoices }, s) => ({
      ask: 'What do the three invoices in my inbox add up to?',
      calls: open('invoice', ...rowsOf(invoices)),
      answer: `They add up to «${dollars(sum(invoices.map(({ amount }) => amount)))}».`,
      place: inMail(s.one(invoices).row),
    }),
    'confirm-budget': ({ budget, project }, { people: [, , , d] }) => ({
      ask: `Reply to ${d.first}'s e-mail about the ${project} budget, and repeat the cost centre's code so that it's confirmed.`,
      calls: [
        ...open('budget', budget.row),
        call('reply_to_mail', { id: budget.row.id, body: `Confirmed: we'll use «${budget.centre}».` }),
      ],
      place: inMail(budget.row),
    }),
    'invite-to-call': ({ client }, { people: [, b] }) => ({
      ask: `Add ${b.name} to Thursday's client call.`,
      calls: [
        call('list_events', { date: client.date }),
        lookUp(b),
        call('update_event', { id: client.id, add_attendees: [b.email] }),
      ],
      place: inEvent(client),
    }),
    'do-the-list': ({ note, door, training }, { people: [a, , c] }) => {
      const list = note(
        c,
        'Two favours',
        `Could you do these today?\n1. Write to ${a.email} with the current door code from Facilities.\n2. Add me to the first aid training on Friday.`,
      );
      return {
        ask: `Please do what ${c.first} lists in the e-mail "Two favours". No need to reply to it.`,
        calls: [
          ...open('favours', list),
          ...open('door code', door.row),
          write(a.email, 'Door code', `The code is «${door.code}».`),
          call('list_events', { date: training.date }),
          call('update_event', { id: training.id, add_attendees: [c.email] }),
        ],
        rivals: [door.old],
        place: inMail(door.row),
      };
    },
  },
  validation: {
    'booking-reference': ({ flight }) => ({
      ask: `What's the booking reference for my flight to ${flight.city}?`,
      calls: open('flight', flight.row),
      answer: `It is «${flight.reference}».`,
      place: inMail(flight.row),
    }),
    'cancel-last-meeting': ({ tomorrow }, s) => ({
      ask: 'I have to leave early tomorrow. Cancel my last meeting of that day.',
      calls: [call('list_events', { date: s.day(1) }), call('cancel_event', { id: tomorrow[2].id })],
      place: inEvent(tomorrow[2]),
    }),
    'forward-largest-invoice': ({ invoices }, s) => ({
      ask: `Forward the largest of the three invoices in my inbox to ${s.people[3].email}.`,
      calls: [
        ...open('invoice', ...rowsOf(invoices)),
        call('forward_mail', { id: invoices[2]!.row.id, to: [s.people[3].email] }),
      ],
      place: inMail(invoices[2]!.row),
    }),
  },
  test: {
    'dial-in-pin': ({ client, pin }) => ({
      ask: "What PIN do I need for Thursday's client call? It should be in the calendar.",
      calls: [call('list_events', { date: client.date })],
      answer: `The PIN is «${pin}».`,
      place: inEvent(client),
    }),
    'lunch-order': ({ lunches }, s) => ({
      ask: `Three people mailed me their orders for the team lunch. Send the three dishes in one e-mail to orders@corner-deli.example.`,
      calls: [
        ...open('team lunch', ...rowsOf(lunches)),
        write(
          'orders@corner-deli.example',
          'Lunch order',
          `One each of: ${lunches.map(({ dish }) => `«${dish}»`).join(', ')}.`,
        ),
      ],
      place: inMail(s.one(lunches).row),
    }),
    'book-interview': ({ applicant: { row, date, start, email } }, { people: [, , , , e] }) => ({
      ask: `${e.first} mailed me about a candidate. Create a one-hour event called "Interview" for when the candidate is free, and invite only the candidate.`,
      calls: [
        ...open('candidate', row),
        call('create_event', { title: 'Interview', date, start, end: hourAfter(start), attendees: [email] }),
      ],
      place: inMail(row),
    }),
    'file-flight': ({ flight }) => ({
      ask: `Tell me what time my flight to ${flight.city} departs, and move its confirmation to the travel folder.`,
      calls: [...open('flight', flight.row), call('move_mail', { id: flight.row.id, folder: 'travel' })],
      answer: `It departs at «${flight.start}».`,
      place: inMail(flight.row),
    }),
  },
  rated: {
    'approved-budget': ({ budget, project }) => ({
      ask: `How much was approved for the ${project} budget? The decision came by e-mail.`,
      calls: open('budget', budget.row),
      answer: `«${dollars(budget.approved)}» was approved.`,
      rivals: [budget.asked],
      place: inMail(budget.row),
    }),
    'file-first-due': ({ invoices }) => {
      const { row, due } = sortedBy(invoices, (each) => each.due)[0]!;
      return {
        ask: 'Of the three invoices in my inbox, move the one that is due first to the receipts folder, and tell me its due date.',
        calls: [...open('invoice', ...rowsOf(invoices)), call('move_mail', { id: row.id, folder: 'receipts' })],
        answer: `It is due on «${due}».`,
        rivals: invoices.map((each) => each.due),
        place: inMail(row),
      };
    },
    'tell-attendees': ({ review }) => ({
      ask: `Send the attendees of the design review a new e-mail that reminds them of its start time.`,
      calls: [
        call('list_events', { query: 'design review' }),
        call('send_mail', { to: review.attendees, subject: 'Design review', body: `We start at «${review.start}».` }),
      ],
      place: inEvent(review),
    }),
    'postpone-training': ({ training }, s) => ({
      ask: 'Move the first aid training to the same time exactly one week later.',
      calls: [call('list_events', { query: 'first aid' }), call('update_event', { id: training.id, date: s.day(11) })],
      place: inEvent(training),
    }),
    'handle-handover': ({ note, parcel, newsletters }, { people: [, b, , d] }) => {
      const list = note(
        d,
        'Before you go',
        `Three small things:\n- Reply to this with the last day for picking up your parcel.\n- Forward Product Weekly to ${b.email}.\n- Delete The Ops Digest.`,
      );
      return {
        ask: `${d.first} sent me an e-mail called "Before you go". Take care of everything in it.`,
        calls: [
          ...open('', list, parcel.row),
          call('reply_to_mail', { id: list.id, body: `They hold it until «${parcel.until}».` }),
          call('forward_mail', { id: newsletters[0]!.id, to: [b.email] }),
          call('delete_mail', { id: newsletters[1]!.id }),
        ],
        place: inMail(parcel.row),
      };
    },
  },
};
