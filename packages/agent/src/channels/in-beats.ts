import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";

export const MANY_STREAMS = 40;
/** A paused socket goes on reading until it holds this much. Give it to the request. */
export const HIGH_WATER_MARK = 1;
const BEAT_MS = 50;
/** After so many pieces a shopper has a sentence to read, and reads slower than a model writes. */
const OPENING_PIECES = 30;
const BEATS_OF_REST = { opening: 2, later: 8 };

/** The paused sockets, with the beats that each has left. */
const resting = new Map<Socket, number>();
let openStreams = 0;

/**
 * While many replies are streaming, each is read a few times a second rather than at every token.
 * A read costs more than the tokens in it do, and a shopper sees only whole clauses anyway.
 */
export function readInBeats(response: IncomingMessage): void {
  const { socket } = response;
  let pieces = 0;
  openStreams++;
  response.once("close", () => openStreams--);
  response.on("data", () => {
    pieces++;
    if (openStreams < MANY_STREAMS || resting.has(socket)) return;
    if (resting.size === 0) setTimeout(beat, BEAT_MS);
    resting.set(socket, BEATS_OF_REST[pieces <= OPENING_PIECES ? "opening" : "later"]);
    // First it takes all that has come. A finished reply's socket may be another's by then.
    setImmediate(() => {
      if (resting.has(socket) && !response.complete) socket.pause();
    });
  });
}

/** Those that are due wake together, while the code that reads them is in the processor's cache. */
function beat(): void {
  for (const [socket, left] of resting) {
    if (left > 1) resting.set(socket, left - 1);
    else {
      resting.delete(socket);
      socket.resume();
    }
  }
  if (resting.size > 0) setTimeout(beat, BEAT_MS);
}
