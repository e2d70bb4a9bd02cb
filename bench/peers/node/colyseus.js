// node colyseus.js PORT [broadcast]
// Colyseus, sending a patch of its state after each move, or else the whole board as a message.
const { Room, Server } = require('@colyseus/core');
const { ArraySchema, Schema, defineTypes } = require('@colyseus/schema');
const { WebSocketTransport } = require('@colyseus/ws-transport');
const { fresh, play } = require('./awele');

const sendsPatches = process.argv[3] !== 'broadcast';

class State extends Schema {}
defineTypes(State, {
  pits: ['uint8'],
  score: ['uint8'],
  turn: 'uint8',
  ply: 'uint8',
  seq: 'uint32',
});

/**
 * The rules run on a plain object, and only what changed is written to the schema.
 * @type {(board: import('./awele').Board, state: import('./awele').Board) => void}
 */
function copy(board, state) {
  for (let at = 0; at < 12; at++) {
    if (state.pits[at] !== board.pits[at]) state.pits[at] = board.pits[at];
  }
  for (let seat = 0; seat < 2; seat++) {
    if (state.score[seat] !== board.score[seat]) state.score[seat] = board.score[seat];
  }
  state.turn = board.turn;
  state.ply = board.ply;
  state.seq = board.seq;
}

class Awele extends Room {
  onCreate() {
    this.maxClients = 2;
    this.patchRate = null;
    const board = fresh();
    const state = new State();
    state.pits = new ArraySchema(...board.pits);
    state.score = new ArraySchema(...board.score);
    copy(board, state);
    this.state = state;
    this.onMessage('m', (client, pit) => {
      if (!play(board, client.userData, pit)) {
        client.send('error', 'illegal');
      } else if (sendsPatches) {
        copy(board, state);
        this.broadcastPatch();
      } else {
        this.broadcast('s', board);
      }
    });
  }

  onJoin(client) {
    client.userData = this.clients.length - 1;
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define('awele', Awele);
server.listen(Number(process.argv[2]), '127.0.0.1');
