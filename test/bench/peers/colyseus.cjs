// Colyseus playing lockstep rounds in memory. Usage: PORT ROUNDS ROUND_JSON. NODE_PATH says where it is installed.
const { Room, Server } = require('@colyseus/core');
const { WebSocketTransport } = require('@colyseus/ws-transport');

const [port, rounds, { solution, view }] = process.argv.slice(2).map((argument) => JSON.parse(argument));

class Lockstep extends Room {
  maxClients = 8;
  round = 0;
  answers = new Map();

  onCreate() {
    this.onMessage('answer', (client, action) => {
      if (!this.answers.has(client.sessionId)) this.answers.set(client.sessionId, action);
      if (this.answers.size < this.maxClients) return;
      const answers = Array.from(this.answers, ([player_id, action]) => ({
        player_id,
        action,
        points: 0.8,
        correct: true,
      }));
      this.answers.clear();
      this.broadcast(++this.round < rounds ? 'next' : 'end', { round: this.round, solution, answers, view });
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('lockstep', Lockstep);
server.listen(port, '127.0.0.1');
