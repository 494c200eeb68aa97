import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { importPack } from '../../server/cli/import/import.ts';
import { withArena } from '../../server/cli/with-arena.ts';
import { scratchDir } from '../support/nodes.ts';
import { fileOf, sample, tableOf } from './helpers.ts';

const ROUTES = {
  '/sets/caf%C3%A9.csv': (response) => response.end(tableOf(4)),
  '/moved.csv': (response) => response.writeHead(302, { location: '/sets/caf%C3%A9.csv' }).end(),
  '/export': (response) =>
    response.setHeader('content-disposition', 'attachment; filename="sheet.csv"').end(tableOf(4)),
  '/page.csv': (response) => response.setHeader('content-type', 'text/html').end('<p>text,label</p>'),
  '/cut.csv': (response) => response.setHeader('content-length', 9999).write(tableOf(4), () => response.destroy()),
};
const server = createServer((request, response) => {
  const route = ROUTES[request.url.split('?')[0]];
  if (route) route(response);
  else response.writeHead(404).end();
});
let origin;
beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${server.address().port}`;
});
afterAll(() => server.close());
beforeEach(() => {
  for (const stream of ['log', 'error']) vi.spyOn(console, stream).mockReturnValue();
  vi.stubEnv('REDIS_URL', '').stubEnv('ARENA_DATA_DIR', scratchDir());
});

async function imported(path) {
  await importPack([path], {});
  let result;
  await withArena(async ({ packs }) => {
    const [pack] = await packs.list();
    result = { ...pack, first: await packs.row(pack.id, 0) };
  });
  return result;
}

test.each([
  ['/sets/caf%C3%A9.csv', 'café'],
  ['/moved.csv', 'moved'],
  ['/export', 'sheet'],
])('%s is downloaded as the pack %s, and its token is not listed', async (path, name) => {
  expect(await imported(`${origin}${path}?token=secret`)).toMatchObject({ name, rows: 4, source: origin + path });
});

test.each([
  ['/gone.csv', /gone\.csv can't be downloaded: the server answered 404/],
  ['/page.csv', /it is a web page/],
  ['/cut.csv', /cut\.csv can't be downloaded/],
])('%s fails, and names the cause', (path, cause) =>
  expect(imported(`${origin}${path}?token=secret`)).rejects.toThrow(cause),
);

test.each([
  ['数据.csv', '数据'],
  ['डेटा सेट.csv', 'डेटा-सेट'],
  ['cafe\u0301.csv', 'café'],
])('the file %s makes the pack %s', async (file, name) => {
  expect((await imported(fileOf(file, tableOf(2)))).name).toBe(name);
});

test('a table of mail makes an emails pack that keeps sender and subject', async () => {
  expect(await imported(sample('mail-export.csv'))).toMatchObject({
    game: 'emails',
    first: { text: 'Subject: Mailbox full\n\nConfirm your password today.', fields: { sender: 'it@desk.test' } },
  });
});

test('a table whose subject is a topic stays a prompts pack', async () => {
  expect((await imported(fileOf('a.csv', 'prompt,subject,label\nWhat is 2 + 2?,maths,0\n'))).game).toBe('prompts');
});
