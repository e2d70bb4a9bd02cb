// node bgio.js PORT
// boardgame.io with its in-memory store, undo off, and matches made on first sync.
const { INVALID_MOVE } = require('boardgame.io/core');
const { Origins, Server } = require('boardgame.io/server');
const { fresh, play } = require('./awele');

const awele = {
  name: 'awele',
  setup: fresh,
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    // Sowing on a plain copy is cheaper than sowing through Immer's proxy.
    sow({ G, playerID }, pit) {
      const board = {
        pits: [...G.pits],
        score: [...G.score],
        turn: G.turn,
        ply: G.ply,
        seq: G.seq,
      };
      return play(board, Number(playerID), pit) ? board : INVALID_MOVE;
    },
  },
};

const server = Server({ games: [awele], origins: [Origins.LOCALHOST] });
server.run({ port: { port: Number(process.argv[2]), host: '127.0.0.1' } });
