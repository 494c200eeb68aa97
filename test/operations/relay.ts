import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { atEnd } from '../support/nodes.ts';

/** A TCP proxy on loopback that hands connections to `ports()` in turn, and can lose a reply. */
export async function startRelay(ports) {
  const open = new Set();
  let turn = 0;
  let cut;
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: ports()[turn++ % ports().length], noDelay: true });
    let onCut;
    open.add(near);
    near.on('data', (request) => {
      if (!onCut && cut?.pattern.test(request.toString('latin1'))) [onCut, cut] = [cut.resolve, undefined];
      far.write(request);
    });
    far.on('data', (reply) => (onCut ? near.destroy() : near.write(reply)));
    near.on('error', () => {}).on('close', () => (open.delete(near), far.destroy(), onCut?.()));
    far.on('error', () => {}).on('close', () => near.end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => (server.close(), open.forEach((near) => near.destroy())));
  return {
    host: `127.0.0.1:${server.address().port}`,
    /** Delivers the next request that matches, and cuts its connection in place of the reply. */
    loseReplyTo: (pattern) => new Promise((resolve) => (cut = { pattern, resolve })),
  };
}
