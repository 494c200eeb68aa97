// A bare `ws` broadcast: each POST's body goes to every socket. Usage: PORT.
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';

const server = createServer(async (request, response) => {
  const message = await buffer(request);
  if (request.method === 'POST') for (const socket of sockets.clients) socket.send(message, { binary: false });
  response.end('{}');
});
const sockets = new WebSocketServer({ server });
server.listen({ port: Number(process.argv[2]), host: '127.0.0.1', backlog: 8192 });
