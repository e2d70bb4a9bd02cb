// A WebSocket that dials again whenever it is lost.

const PATIENCE_MS = 9000;
const GROWTH = 1.4;
/** A socket that is turned away at once must not start the delays afresh. */
const STEADY_MS = 5000;

export interface Handlers {
  opened: () => void;
  heard: (text: string) => void;
  /** A socket has closed, or an attempt has failed. */
  lost: () => void;
}

/** Opens a line to a room that is not on the server. */
export type Dial = (handlers: Handlers) => Pick<Line, 'send' | 'redial' | 'close'>;

export class Line {
  readonly #url: string;
  readonly #handlers: Handlers;
  // Spread out, because a whole school may have lost the server at once.
  readonly #shortest_ms = 250 + Math.random() * 500;
  readonly #longest_ms = 3000 + Math.random() * 2000;
  #failures = 0;
  /** No socket has opened since the last was tried. */
  #doubtful = false;
  #socket: WebSocket | undefined;
  #attempt: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(url: string, handlers: Handlers) {
    this.#url = url;
    this.#handlers = handlers;
    void this.#dial();
  }

  send(text: string): void {
    if (this.#socket?.readyState === 1) this.#socket.send(text);
  }

  /** Gives up the socket, and dials without waiting. */
  redial(): void {
    this.close();
    this.#failures = 0;
    void this.#dial();
    this.#handlers.lost();
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#attempt?.abort();
    this.#socket?.close();
    this.#socket = undefined;
  }

  #fail(): void {
    this.close();
    const delay_ms = Math.min(this.#shortest_ms * GROWTH ** this.#failures++, this.#longest_ms);
    this.#timer = setTimeout(() => void this.#dial(), delay_ms);
    this.#handlers.lost();
  }

  async #dial(): Promise<void> {
    const { signal } = (this.#attempt = new AbortController());
    this.#timer = setTimeout(() => this.#fail(), PATIENCE_MS);
    // Firefox holds a socket back for up to a minute after failed handshakes, but not a request.
    if (this.#doubtful) {
      const answers = await fetch('/api/v1/server', { method: 'HEAD', signal }).then(
        ({ status }) => status < 500,
        () => false,
      );
      if (signal.aborted) return;
      if (!answers) return this.#fail();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#fail(), PATIENCE_MS);
    }
    this.#doubtful = true;
    const socket = (this.#socket = new WebSocket(this.#url));
    const on = (type: string, handle: (event: Event) => void) =>
      socket.addEventListener(type, (event) => signal.aborted || handle(event));
    on('open', () => {
      this.#doubtful = false;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => (this.#failures = 0), STEADY_MS);
      this.#handlers.opened();
    });
    on('message', (event) => this.#handlers.heard((event as MessageEvent<string>).data));
    on('close', () => this.#fail());
  }
}
