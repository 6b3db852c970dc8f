// @ts-check
// A connection to a room. The game takes what has come when it is ready to.

/** A browser reads a socket as fast as it can, so a host that floods is cut off past this. */
const MOST_BYTES_WAITING = 32 * 2 ** 20;
/** What each message counts as, besides its own bytes. */
const BYTES_A_MESSAGE = 128;

export class RoomSocket {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Uint8Array[]} */
  #arrived = [];
  #bytesWaiting = 0;
  /** @type {Uint8Array<ArrayBuffer>[]} What was sent before the connection was open. */
  #unsent = [];
  #hasEnded = false;

  /**
   * @param {string} url
   * @param {() => void} onNews Called for each message, even in a hidden page whose timers are slowed.
   */
  constructor(url, onNews) {
    try {
      this.#socket = new WebSocket(url);
    } catch {
      // A secure page may not open a plain socket.
      this.#hasEnded = true;
      return;
    }
    const socket = this.#socket;
    socket.binaryType = "arraybuffer";
    // A browser may freeze a page that is left, for its Back button, and keep its sockets open. The player
    // would then seem to be there still, and be given an opponent.
    const close = () => this.close();
    addEventListener("pagehide", close);
    socket.onopen = () => {
      for (const message of this.#unsent.splice(0)) socket.send(message);
    };
    socket.onmessage = (event) => {
      const message = new Uint8Array(event.data instanceof ArrayBuffer ? event.data : new ArrayBuffer(0));
      this.#arrived.push(message);
      this.#bytesWaiting += message.length + BYTES_A_MESSAGE;
      if (this.#bytesWaiting > MOST_BYTES_WAITING) this.close();
      onNews();
    };
    socket.onclose = () => {
      removeEventListener("pagehide", close);
      this.#hasEnded = true;
      onNews();
    };
  }

  /** @param {Uint8Array} message A view of the program's memory, which is good only for this call. */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(message.slice());
    else if (!this.#hasEnded) this.#unsent.push(message.slice());
  }

  take() {
    const message = this.#arrived.shift();
    if (message) this.#bytesWaiting -= message.length + BYTES_A_MESSAGE;
    return message;
  }

  hasEnded() {
    return this.#hasEnded;
  }

  close() {
    this.#hasEnded = true;
    this.#socket?.close();
  }
}
