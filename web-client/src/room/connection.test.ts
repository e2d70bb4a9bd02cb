import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { ClientMessage } from '../generated/protocol';
import { Connection, type Listener } from './connection';

let sockets: FakeSocket[] = [];
const http = vi.fn<typeof fetch>();

class FakeSocket extends EventTarget {
  readyState = 0;
  sent: ClientMessage[] = [];

  constructor() {
    super();
    sockets.push(this);
  }

  send(text: string) {
    this.sent.push(JSON.parse(text) as ClientMessage);
  }

  close() {
    this.readyState = 3;
  }

  open() {
    this.readyState = 1;
    this.dispatchEvent(new Event('open'));
  }

  say(message: object) {
    this.dispatchEvent(new MessageEvent('message', { data: JSON.stringify(message) }));
  }

  drop() {
    this.close();
    this.dispatchEvent(new Event('close'));
  }
}

async function nextSocket(known = sockets.length): Promise<FakeSocket> {
  for (let tries = 0; sockets.length === known && tries < 100; tries++)
    await vi.advanceTimersByTimeAsync(50);
  const socket = sockets[known];
  if (!socket) throw new Error('No new connection was made.');
  socket.open();
  return socket;
}

async function connect() {
  const listener = { message: vi.fn<Listener['message']>(), lost: vi.fn(), ended: vi.fn() };
  const connection = new Connection('ws://table', 'BK7M4TXD', 'secret', listener);
  const socket = await nextSocket(0);
  socket.say({ type: 'snapshot' });
  return { connection, listener, socket };
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal('WebSocket', FakeSocket);
  vi.stubGlobal('fetch', http.mockReset().mockResolvedValue(new Response()));
});

afterEach(() => vi.useRealTimers());

test('an unanswered command is sent again under its id, after the snapshot', async () => {
  const { connection, socket } = await connect();
  const reply = connection.ask({ type: 'start' });
  const first = socket.sent[1];
  socket.drop();

  const second = await nextSocket();
  expect(second.sent.map(({ type }) => type)).toEqual(['hello']);
  second.say({ type: 'snapshot' });
  second.say({ type: 'snapshot' });
  expect(second.sent.slice(1)).toEqual([first]);

  second.say({ type: 'ack', id: first?.id });
  expect(await reply).toEqual({ type: 'ack', id: first?.id });
  second.drop();
  const third = await nextSocket();
  third.say({ type: 'snapshot' });
  expect(third.sent).toHaveLength(1);
});

test('a move that is on its way is not sent again until it is answered', async () => {
  const { connection, socket } = await connect();
  const accuse = { type: 'play', turn: 3, action: { do: 'accuse' } } as const;
  const replies = [connection.play(accuse), connection.play(accuse)];
  void connection.play({ ...accuse, turn: 4 });
  expect(socket.sent.slice(1)).toMatchObject([{ turn: 3 }, { turn: 4 }]);

  const ack = { type: 'ack', id: socket.sent[1]?.id };
  socket.say(ack);
  expect(await Promise.all(replies)).toEqual([ack, ack]);
  void connection.play(accuse);
  expect(socket.sent).toHaveLength(4);
});

test('beats keep a quiet socket, and nine seconds of silence end it', async () => {
  const { listener, socket } = await connect();
  for (let beat = 0; beat < 10; beat++) {
    await vi.advanceTimersByTimeAsync(4000);
    socket.say({ type: 'beat' });
  }
  await vi.advanceTimersByTimeAsync(8900);
  expect(listener.lost).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(200);
  expect(listener.lost).toHaveBeenCalledOnce();
  expect(sockets).toHaveLength(2);
});

test('a resting table asks once for rare beats, waits for them, and asks again for play', async () => {
  const { connection, listener, socket } = await connect();
  connection.rest(true);
  connection.rest(true);
  await vi.advanceTimersByTimeAsync(20_900);
  socket.say({ type: 'beat' });
  connection.rest(false);
  expect(socket.sent.slice(1)).toEqual([16, 4].map((beat_s) => ({ type: 'ping', beat_s })));
  await vi.advanceTimersByTimeAsync(8900);
  expect(listener.lost).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(200);
  expect(listener.lost).toHaveBeenCalledOnce();
});

test.each([
  [0, 9000],
  [17_000, 4000],
])('a command after %i ms of rest finds a dead socket in %i ms', async (after_ms, found_ms) => {
  const { connection, listener } = await connect();
  connection.rest(true);
  await vi.advanceTimersByTimeAsync(after_ms);
  void connection.ask({ type: 'start' });
  await vi.advanceTimersByTimeAsync(found_ms - 100);
  expect(listener.lost).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(200);
  expect(listener.lost).toHaveBeenCalledOnce();
});

test.each([
  ['at once', 1000, true],
  ['as by a proxy with a short timeout', 10_000, false],
])('a cut %s decides whether the next socket rests', async (_, after_ms, rests) => {
  const { connection, socket } = await connect();
  connection.rest(true);
  await vi.advanceTimersByTimeAsync(after_ms);
  socket.drop();
  const next = await nextSocket();
  next.say({ type: 'snapshot' });
  connection.rest(true);
  expect(next.sent.some(({ type }) => type === 'ping')).toBe(rests);
});

test('a page that wakes from a long sleep is at once not live', async () => {
  const { connection, listener } = await connect();
  vi.setSystemTime(Date.now() + 60_000);
  connection.wake();
  expect(listener.lost).toHaveBeenCalledOnce();
});

test('a page that was hidden briefly tests its socket', async () => {
  const { connection, listener, socket } = await connect();
  connection.wake();
  expect(socket.sent.at(-1)).toEqual({ type: 'ping' });
  expect(listener.lost).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(2600);
  expect(listener.lost).toHaveBeenCalledOnce();
});

test('what waited for a frozen page is not shown as news', async () => {
  const { listener, socket } = await connect();
  vi.setSystemTime(Date.now() + 60_000);
  socket.say({ type: 'update' });
  expect(listener.message.mock.calls).toEqual([[{ type: 'snapshot' }]]);
  expect(listener.lost).toHaveBeenCalledOnce();
});

test.each([
  ['refused', 'no_such_room', true],
  ['refused', 'server_full', false],
  ['removed', 'server_full', true],
  ['reconnect', 'stale', false],
])('a farewell of %s after %s is final: %s', async (reason, code, final) => {
  const { listener, socket } = await connect();
  socket.say({ type: 'error', code, message: '' });
  socket.say({ type: 'bye', reason });
  socket.drop();
  await vi.advanceTimersByTimeAsync(2000);
  expect(listener.ended).toHaveBeenCalledTimes(final ? 1 : 0);
  expect(sockets).toHaveLength(final ? 1 : 2);
});

test('only so many commands wait for a connection', async () => {
  const { connection, socket } = await connect();
  socket.drop();
  const replies = Array.from({ length: 33 }, () => connection.ask({ type: 'start' }));
  expect(await Promise.race(replies)).toMatchObject({ type: 'error', code: 'unavailable' });
});

test.each<[string, typeof fetch]>([
  ['a proxy answers for it', () => Promise.resolve(new Response(null, { status: 502 }))],
  ['nothing listens', () => Promise.reject(new TypeError())],
  ['requests hang', () => new Promise(() => undefined)],
])('while the server is down and %s, only one handshake fails', async (_, outage) => {
  const { connection, socket } = await connect();
  expect(http).not.toHaveBeenCalled();
  http.mockImplementation(outage);
  socket.drop();
  await vi.advanceTimersByTimeAsync(1000);
  sockets[1]?.drop();
  await vi.advanceTimersByTimeAsync(60_000);
  connection.wake();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(sockets).toHaveLength(2);

  http.mockResolvedValue(new Response());
  await vi.advanceTimersByTimeAsync(14_000);
  expect(sockets.length).toBeGreaterThan(2);
});

test('a connection that is closed while it asks over HTTP opens no socket', async () => {
  const connection = new Connection('ws://table', 'BK7M4TXD', 'secret', {
    message: vi.fn(),
    lost: vi.fn(),
    ended: vi.fn(),
  });
  http.mockImplementation(() => {
    connection.close();
    return Promise.resolve(new Response());
  });
  sockets[0]?.drop();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(http).toHaveBeenCalledOnce();
  expect(sockets).toHaveLength(1);
});
