// The peers' Awèlé, as in ../rust/board.rs. A finished game starts again in the same room.

/** @typedef {{pits: number[], score: number[], turn: number, ply: number, seq: number}} Board */

const PITS = [0, 1, 2, 3, 4, 5];

/** @returns {Board} */
function fresh() {
  return { pits: Array(12).fill(4), score: [0, 0], turn: 0, ply: 0, seq: 0 };
}

/** @type {(board: Board, seat: number) => number} */
function seedsOf(board, seat) {
  let seeds = 0;
  for (let at = seat * 6; at < seat * 6 + 6; at++) seeds += board.pits[at];
  return seeds;
}

/** @type {(board: Board, seat: number, pit: number) => boolean} */
function isLegal(board, seat, pit) {
  if (seat !== board.turn || !Number.isInteger(pit) || pit < 0 || pit > 5) return false;
  const seeds = board.pits[seat * 6 + pit];
  // An opponent with no seeds must be fed.
  return seeds > 0 && (pit + seeds > 5 || seedsOf(board, 1 - seat) > 0);
}

/** Returns where the last seed fell. @type {(pits: number[], from: number) => number} */
function sow(pits, from) {
  let at = from;
  let seeds = pits[from];
  pits[from] = 0;
  while (seeds > 0) {
    at = (at + 1) % 12;
    if (at === from) continue;
    pits[at]++;
    seeds--;
  }
  return at;
}

/** @type {(board: Board, seat: number, last: number) => void} */
function capture(board, seat, last) {
  const { pits } = board;
  const first = (1 - seat) * 6;
  let at = last;
  let taken = 0;
  while (at >= first && at < first + 6 && (pits[at] === 2 || pits[at] === 3)) taken += pits[at--];
  // A grand slam captures nothing.
  if (taken === 0 || taken === seedsOf(board, 1 - seat)) return;
  pits.fill(0, at + 1, last + 1);
  board.score[seat] += taken;
}

/** False if the move is illegal. @type {(board: Board, seat: number, pit: number) => boolean} */
function play(board, seat, pit) {
  if (!isLegal(board, seat, pit)) return false;
  capture(board, seat, sow(board.pits, seat * 6 + pit));
  board.turn = 1 - seat;
  board.ply++;
  board.seq++;
  const canReply = PITS.some((reply) => isLegal(board, board.turn, reply));
  if (board.score[seat] > 24 || board.ply >= 200 || !canReply) {
    board.pits.fill(4);
    board.score.fill(0);
    board.ply = 0;
  }
  return true;
}

module.exports = { fresh, play };
