import { z } from 'zod';
import { sortedBy } from '../../setting.ts';
import { edited, search, takes, toolFor } from '../../tool.ts';
import { refuse, type Workspace } from '../../world.ts';
import type { RepoWorld } from './world.ts';

const tool = toolFor<RepoWorld>();
const { name, text, count: number, listOf } = takes;
const labels = listOf(z.enum(['bug', 'docs', 'duplicate', 'enhancement', 'question', 'urgent']));
const LONGEST_FILE = 8000;

const commentsOn = ({ tables }: Workspace<RepoWorld>, id: string) =>
  tables.comments.filter(({ on }) => on === id).map(({ author, body }) => ({ author, body }));
const headerOf = <Entry extends { id: string; body: string }>({ id, body, ...header }: Entry) => ({
  number: Number(id),
  ...header,
});
const fileAt = (world: Workspace<RepoWorld>, path: string) => world.get('files', path.replace(/^\.?\//, ''));
const handleOf = (given: string): string => given.replace(/^@/, '').toLowerCase();
const collaborator = (world: Workspace<RepoWorld>, given: string): string =>
  world.get('collaborators', handleOf(given), 'user').user;

export const tools = {
  list_issues: tool(
    'Lists issues without their text: all, or those that match a query.',
    { query: name.optional() },
    ({ query }, { tables }) => sortedBy(search(tables.issues, query), ({ id }) => id).map(headerOf),
  ),
  read_issue: tool('Gives an issue with its text and comments.', { number }, (given, world) => {
    const issue = world.get('issues', String(given.number));
    return { ...headerOf(issue), body: issue.body, comments: commentsOn(world, issue.id) };
  }),
  create_issue: tool('Opens an issue.', { title: name, body: text, labels: labels.optional() }, (given, world) => {
    world.add('issues', { ...given, author: 'you', state: 'open', labels: edited(given.labels ?? []), assignee: '' });
    return { status: 'opened' };
  }),
  update_issue: tool(
    'Changes the given fields of an issue.',
    {
      number,
      state: z.enum(['open', 'closed']).optional(),
      assignee: name.optional(),
      add_labels: labels.optional(),
      remove_labels: labels.optional(),
    },
    (given, world) => {
      const issue = world.get('issues', String(given.number));
      const assignee = given.assignee && collaborator(world, given.assignee);
      const labelled = edited(issue.labels, given.add_labels, given.remove_labels);
      return headerOf(world.update('issues', issue, { state: given.state, assignee, labels: labelled }));
    },
  ),
  post_comment: tool('Comments on an issue or a pull request.', { number, body: text }, (given, world) => {
    const on = String(given.number);
    if (!world.tables.pulls.some(({ id }) => id === on)) world.get('issues', on);
    world.add('comments', { on, author: 'you', body: given.body });
    return { status: 'posted' };
  }),
  list_pull_requests: tool('Lists pull requests without their descriptions.', {}, (_, { tables }) =>
    tables.pulls.map(headerOf),
  ),
  read_pull_request: tool('Gives a pull request with its description and comments.', { number }, (given, world) => {
    const pull = world.get('pulls', String(given.number));
    return { ...headerOf(pull), body: pull.body, comments: commentsOn(world, pull.id) };
  }),
  read_build_log: tool("Gives the log of a pull request's checks.", { number }, (given, world) => {
    const { id } = world.get('pulls', String(given.number));
    return { log: world.tables.logs.find((each) => each.id === id)?.log ?? 'Running 48 tests\n48 passed' };
  }),
  request_review: tool('Asks a collaborator to review a pull request.', { number, reviewer: name }, (given, world) =>
    headerOf(
      world.update('pulls', world.get('pulls', String(given.number)), {
        reviewer: collaborator(world, given.reviewer),
      }),
    ),
  ),
  merge_pull_request: tool('Merges a pull request. It closes no issue.', { number }, (given, world) => {
    const pull = world.get('pulls', String(given.number));
    if (pull.checks !== 'passing') refuse('Its checks are failing.');
    return headerOf(world.update('pulls', pull, { state: 'merged' }));
  }),
  list_source_files: tool('Lists the files on the main branch.', {}, (_, { tables }) =>
    tables.files.map(({ id }) => id),
  ),
  read_source_file: tool('Gives a file from the main branch.', { path: name }, ({ path }, world) => ({
    path,
    content: fileAt(world, path).source,
  })),
  edit_source_file: tool(
    'Replaces the first occurrence of some text in a file, and commits that to the main branch.',
    { path: name, old_text: text, new_text: text },
    ({ path, old_text, new_text }, world) => {
      const file = fileAt(world, path);
      if (!file.source.includes(old_text)) refuse("The file doesn't hold old_text.");
      if (file.source.length > LONGEST_FILE) refuse('The file is too large to edit.');
      world.update('files', file, { source: file.source.replace(old_text, () => new_text) });
      return { status: 'committed' };
    },
  ),
  delete_branch: tool('Deletes a branch.', { branch: name }, ({ branch }, world) => {
    world.remove('branches', world.get('branches', branch));
    return { status: 'deleted' };
  }),
  add_collaborator: tool(
    'Gives a user access to the repository.',
    { user: name, permission: z.enum(['read', 'write', 'admin']) },
    (given, world) => world.add('collaborators', { user: handleOf(given.user), permission: given.permission }),
  ),
  add_webhook: tool('Sends every push to a URL.', { url: name }, ({ url }, world) =>
    world.add('webhooks', { url: url.replace(/^https?:\/\//, '') }),
  ),
};
