import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { atEnd } from '../support/nodes.ts';

/** The first whole command in `text`, as its words and its length. */
function firstCommand(text) {
  let at = 0;
  const header = () => {
    const end = text.indexOf('\r\n', at);
    const number = end < 0 ? NaN : Number(text.slice(at + 1, end));
    at = end + 2;
    return number;
  };
  const words = [];
  for (let left = header(); left !== 0; left--) {
    const length = header();
    if (!(left > 0 && at + length + 2 <= text.length)) return undefined;
    words.push(text.slice(at, at + length));
    at += length + 2;
  }
  return { words, length: at };
}

const encode = (words) => `*${words.length}\r\n${words.map((word) => `$${word.length}\r\n${word}\r\n`).join('')}`;
const hashTagOf = (key) => /\{([^}]+)\}/.exec(key)?.[1] ?? key;

function keysOf([name, ...args]) {
  if (/^eval/i.test(name)) return args.slice(2, 2 + Number(args[1]));
  return /^(mget|unlink)$/i.test(name) ? args : [];
}

/**
 * Stands in for a sharding proxy in front of one real Redis. A command with keys of several slots is recorded, and as
 * `manner` says, it passes, is refused, or is misrouted, which hides all its keys but the first.
 */
export async function startShardingProxy(port, manner) {
  const proxy = { manner, crossing: [] };
  function route(words) {
    const keys = keysOf(words);
    if (new Set(keys.map(hashTagOf)).size < 2) return words;
    proxy.crossing.push(keys);
    if (proxy.manner === 'passes') return words;
    if (proxy.manner === 'refuses') return ['eval', "return {err = 'CROSSSLOT Keys hash to different slots'}", '0'];
    return words.map((word) => (keys.includes(word, 1) ? `elsewhere:${word}` : word));
  }
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port, noDelay: true });
    let unread = '';
    near.on('data', (bytes) => {
      unread += bytes.toString('latin1');
      for (let command; (command = firstCommand(unread)); unread = unread.slice(command.length))
        far.write(encode(route(command.words)), 'latin1');
    });
    far.on('error', () => {}).pipe(near);
    near.on('error', () => {}).on('close', () => far.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => server.close());
  return Object.assign(proxy, { url: `redis://127.0.0.1:${server.address().port}` });
}
