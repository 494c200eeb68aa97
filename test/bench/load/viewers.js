// Viewers, in a process of their own. Usage: URL COUNT. It tells its parent whenever all have had one more message.
import { once } from 'node:events';
import { WebSocket } from 'ws';

const [url, count] = [process.argv[2], Number(process.argv[3])];
let messages = 0;
let latest;
process.on('disconnect', () => process.exit());
for (let opened = 0; opened < count; opened++) {
  const socket = new WebSocket(url, { skipUTF8Validation: true });
  socket.on('message', (message) => {
    latest = message;
    if (++messages % count === 0) process.send(`${latest}`);
  });
  await once(socket, 'open');
  socket.send('{"type":"watch_board"}');
}
if (!url.endsWith('/live')) process.send('');
