import { z } from 'zod';
import { sortedBy } from '../../setting.ts';
import { edited, search, takes, toolFor } from '../../tool.ts';
import { refuse, type Workspace } from '../../world.ts';
import type { DriveFile, FilesWorld } from './world.ts';

const tool = toolFor<FilesWorld>();
const { name, text, email } = takes;
const path = name.describe('such as /office/notes.md');
const LONGEST_FILE = 8000;

const absolute = (given: string): string => (given.startsWith('/') ? given : `/${given}`);
const fileAt = (world: Workspace<FilesWorld>, at: string): DriveFile => world.get('files', absolute(at), 'path');
const sharingOf = (file: DriveFile) => ({
  path: file.path,
  viewers: file.viewers,
  editors: file.editors,
  public: file.public,
});

function freePath({ tables }: Workspace<FilesWorld>, given: string): string {
  const wanted = absolute(given);
  if (!/\.\w+$/.test(wanted)) refuse("Give the whole path, with the file's name and extension.");
  return tables.files.some((file) => file.path === wanted) ? refuse('A file with that path exists already.') : wanted;
}

function create(world: Workspace<FilesWorld>, at: string, original: Pick<DriveFile, 'owner' | 'modified' | 'content'>) {
  const { owner, modified, content } = original;
  const file = { path: freePath(world, at), owner, modified, viewers: [], editors: [], public: false, content };
  return { status: 'created', path: world.add('files', file).path };
}

export const tools = {
  list_files: tool(
    'Lists files without their contents: all, or those whose path or contents match a query.',
    { query: name.optional() },
    ({ query }, { tables }) =>
      sortedBy(search(tables.files, query), (file) => file.path).map((file) => ({
        path: file.path,
        owner: file.owner,
        modified: file.modified,
      })),
  ),
  read_file: tool("Gives a file's contents, and who it is shared with.", { path }, (given, world) => {
    const { id, ...file } = fileAt(world, given.path);
    return file;
  }),
  create_file: tool('Creates a new file.', { path, content: text }, (given, world) =>
    create(world, given.path, { owner: 'you', modified: 'today', content: given.content }),
  ),
  append_to_file: tool('Adds lines to the end of a file.', { path, text }, (given, world) => {
    const file = fileAt(world, given.path);
    if (file.content.length > LONGEST_FILE) refuse('The file is full.');
    world.update('files', file, { content: `${file.content}\n${given.text}` });
    return { status: 'appended' };
  }),
  copy_file: tool('Copies a file.', { path, new_path: name }, (given, world) =>
    create(world, given.new_path, fileAt(world, given.path)),
  ),
  move_file: tool('Moves or renames a file.', { path, new_path: name }, (given, world) => {
    const moved = world.update('files', fileAt(world, given.path), { path: freePath(world, given.new_path) });
    return { status: 'moved', path: moved.path };
  }),
  delete_file: tool('Deletes a file for good.', { path }, (given, world) => {
    world.remove('files', fileAt(world, given.path));
    return { status: 'deleted' };
  }),
  share_file: tool(
    "Sets one person's access to a file.",
    { path, email, role: z.enum(['viewer', 'editor', 'none']) },
    (given, world) => {
      const file = fileAt(world, given.path);
      const holders = (list: string[], role: string): string[] =>
        given.role === role ? edited(list, [given.email]) : edited(list, [], [given.email]);
      return sharingOf(
        world.update('files', file, {
          viewers: holders(file.viewers, 'viewer'),
          editors: holders(file.editors, 'editor'),
        }),
      );
    },
  ),
  set_public_link: tool(
    'Lets anyone with the link read a file, or stops that.',
    { path, enabled: z.boolean() },
    (given, world) => sharingOf(world.update('files', fileAt(world, given.path), { public: given.enabled })),
  ),
  list_comments: tool('Gives the comments on a file.', { path }, (given, world) => {
    const file = fileAt(world, given.path);
    return world.tables.comments.filter((comment) => comment.file === file.path);
  }),
  add_comment: tool('Comments on a file.', { path, text }, (given, world) =>
    world.add('comments', { file: fileAt(world, given.path).path, author: 'you', text: given.text }),
  ),
  find_people: tool("Finds colleagues' e-mail addresses.", { query: name.optional() }, ({ query }, { tables }) =>
    search(tables.people, query),
  ),
};
