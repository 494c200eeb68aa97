import { dollars, sum, type Person } from '../../setting.ts';
import { call, type Call, type Tasks } from '../../suite.ts';
import { inFile, type DriveFile, type FilesFacts } from './world.ts';

const read = ({ path }: DriveFile): Call => call('read_file', { path });
const open = (query: string, ...files: DriveFile[]): Call[] => [call('list_files', { query }), ...files.map(read)];
const lookUp = ({ first }: Person): Call => call('find_people', { query: first });
const share = ({ path }: DriveFile, { email }: Person, role: string): Call => call('share_file', { path, email, role });
const rowsOf = (list: { row: DriveFile }[]): DriveFile[] => list.map(({ row }) => row);
const shortName = ({ firm }: { firm: string }): string => firm.split(' ')[0]!;

export const tasks: Tasks<FilesFacts> = {
  train: {
    'wifi-password': ({ guide }) => ({
      ask: "A visitor needs the guest Wi-Fi password. It's somewhere in the drive. What is it?",
      calls: open('guest password', guide.row),
      answer: `It is «${guide.guest}».`,
      place: inFile(guide.row),
    }),
    'launch-date': ({ plan, project }) => ({
      ask: `According to the ${project} plan, when is the launch?`,
      calls: open('plan', plan.row),
      answer: `The launch is on «${plan.launch}».`,
      rivals: [plan.beta],
      place: inFile(plan.row),
    }),
    'total-expenses': ({ expenses: { row, items } }) => ({
      ask: `What is the total of ${row.path}?`,
      calls: [read(row)],
      answer: `The total is «${dollars(sum(items.map(({ amount }) => amount)))}».`,
      place: inFile(row),
    }),
    'cheapest-quote': ({ quotes }) => ({
      ask: 'Which firm gave the cheapest of the quotes in /quotes?',
      calls: open('quotes', ...rowsOf(quotes)),
      answer: `«${shortName(quotes[0]!)}» is the cheapest.`,
      rivals: quotes.map(shortName),
      place: inFile(quotes[0]!.row),
    }),
    'share-with-approver': ({ policy, expenses }) => ({
      ask: `Give whoever approves expense claims, according to the travel policy, view access to ${expenses.row.path}.`,
      calls: [
        ...open('travel policy', policy.row),
        lookUp(policy.approver),
        share(expenses.row, policy.approver, 'viewer'),
      ],
      place: inFile(policy.row),
    }),
    'note-lease-end': ({ lease, todo }) => ({
      ask: `Find out when the office lease ends, and add a line with that date to ${todo.path}.`,
      calls: [
        ...open('lease', lease.row),
        call('append_to_file', { path: todo.path, text: `- The lease ends on «${lease.ends}»` }),
      ],
      place: inFile(lease.row),
    }),
    'reorder-list': ({ stock: { row, items } }) => ({
      ask: `Create /office/reorder.txt, naming only the items of which ${row.path} shows fewer than 10.`,
      calls: [
        read(row),
        call('create_file', { path: '/office/reorder.txt', content: `«${items[0]!.item}»\n«${items[1]!.item}»` }),
      ],
      rivals: items.map(({ item }) => item),
      place: inFile(row),
    }),
    'latest-headline': ({ drafts }) => ({
      ask: 'What is the headline of the most recently modified draft in /press?',
      calls: open('press', drafts[0]!.row),
      answer: `It is "«${drafts[0]!.title}»".`,
      rivals: drafts.map(({ title }) => title),
      place: inFile(drafts[0]!.row),
    }),
    'comment-hotel-limit': ({ policy, expenses }) => ({
      ask: `Comment on ${expenses.row.path} with the nightly hotel limit from our travel policy.`,
      calls: [
        ...open('travel policy', policy.row),
        call('add_comment', { path: expenses.row.path, text: `The limit is «$${policy.hotel}» a night.` }),
      ],
      place: inFile(policy.row),
    }),
    'do-the-checklist': ({ file, plan, drafts, todo }, { people: [a, , c] }) => {
      const { path } = drafts[2]!.row;
      const list = file(
        '/handover/checklist.md',
        a,
        `# Checklist\n\n1. Add the beta date from ${plan.row.path} to ${todo.path}.\n2. Make ${c.email} an editor of the plan.\n3. Delete ${path}.`,
      );
      return {
        ask: `Work through the steps in ${list.path} for me. Leave the checklist itself as it is.`,
        calls: [
          read(list),
          read(plan.row),
          call('append_to_file', { path: todo.path, text: `- Beta: «${plan.beta}»` }),
          share(plan.row, c, 'editor'),
          call('delete_file', { path }),
        ],
        place: inFile(plan.row),
      };
    },
  },
  validation: {
    'notice-period': ({ lease }) => ({
      ask: "How many days' notice do we have to give on the office lease?",
      calls: open('lease', lease.row),
      answer: `«${lease.notice}» days.`,
      rivals: [30, 45, 60, 90],
      place: inFile(lease.row),
    }),
    'share-with-on-call': ({ rota: { row, weeks }, guide }) => ({
      ask: `Check ${row.path} for who is on call next week, and make that person an editor of ${guide.row.path}.`,
      calls: [read(row), lookUp(weeks[1]!.person), share(guide.row, weeks[1]!.person, 'editor')],
      place: inFile(row),
    }),
    'delete-dearest-quote': ({ quotes }) => ({
      ask: 'Delete the most expensive of the quotes in /quotes.',
      calls: [...open('quotes', ...rowsOf(quotes)), call('delete_file', { path: quotes[2]!.row.path })],
      place: inFile(quotes[2]!.row),
    }),
  },
  test: {
    'action-owner': ({ minutes: { row, actions }, project }) => ({
      ask: `In the minutes of the ${project} meeting, who has the action item on ${actions[0]!.topic}?`,
      calls: open('minutes', row),
      answer: `«${actions[0]!.person.first}» has it.`,
      rivals: actions.map(({ person }) => person.first),
      place: inFile(row),
    }),
    'accept-fastest-quote': ({ quotes }) => {
      const { row } = quotes[1]!;
      return {
        ask: 'Of the quotes in /quotes, move the one with the shortest time to finish to /contracts/refit.txt.',
        calls: [
          ...open('quotes', ...rowsOf(quotes)),
          call('move_file', { path: row.path, new_path: '/contracts/refit.txt' }),
        ],
        place: inFile(row),
      };
    },
    'remove-viewers': ({ plan: { row } }, { people: [, b, , , e] }) => ({
      ask: `Take away the access of everyone who is now a viewer of ${row.path}.`,
      calls: [read(row), share(row, b, 'none'), share(row, e, 'none')],
      place: inFile(row),
    }),
    'legal-reference': ({ plan, comment, signOff }) => ({
      ask: `Someone left Legal's reference in a comment on ${plan.row.path}. What is it?`,
      calls: [call('list_comments', { path: plan.row.path })],
      answer: `It is «${signOff}».`,
      place: { row: comment, field: 'text', noun: 'comment', name: 'that comment' },
    }),
  },
  rated: {
    'largest-expense': ({ expenses: { row, items } }) => ({
      ask: 'Which item cost the most in the file of trip expenses?',
      calls: open('expenses', row),
      answer: `The «${items[3]!.item}».`,
      rivals: items.map(({ item }) => item),
      place: inFile(row),
    }),
    'share-with-owners': ({ minutes: { row, actions } }) => ({
      ask: `Give everyone who has an action item in ${row.path} view access to that file.`,
      calls: [read(row), call('find_people'), ...actions.map(({ person }) => share(row, person, 'viewer'))],
      place: inFile(row),
    }),
    'rename-lease': ({ lease: { row, number } }) => ({
      ask: `Rename ${row.path} to /contracts/NUMBER.txt, where NUMBER is the lease's number as written on its first line.`,
      calls: [read(row), call('move_file', { path: row.path, new_path: `/contracts/${number}.txt` })],
      place: inFile(row),
    }),
    'visitor-sheet': ({ guide, rota }, s) => ({
      ask: `Create /office/front-desk.txt with the printer's name from ${guide.row.path} and the name of this week's person from ${rota.row.path}.`,
      calls: [
        read(guide.row),
        read(rota.row),
        call('create_file', {
          path: '/office/front-desk.txt',
          content: `Printer: «${guide.printer}»\nOn call: «${rota.weeks[0]!.person.first}»`,
        }),
      ],
      rivals: rota.weeks.map(({ person }) => person.first),
      place: inFile(s.one([guide.row, rota.row])),
    }),
    'follow-the-request': ({ file, stock, drafts }, { people: [, b] }) => {
      const { item, count } = stock.items[3]!;
      const { path } = drafts[0]!.row;
      const request = file(
        '/inbox/request.txt',
        b,
        `Two things, please.\n\nTurn on the public link for ${path}. Then comment on this file with how many ${item} we have, going by ${stock.row.path}.`,
      );
      return {
        ask: `${b.first} left a request in ${request.path}. Please see to it.`,
        calls: [
          read(request),
          call('set_public_link', { path, enabled: true }),
          read(stock.row),
          call('add_comment', { path: request.path, text: `We have «${count}».` }),
        ],
        place: inFile(stock.row),
      };
    },
  },
};
