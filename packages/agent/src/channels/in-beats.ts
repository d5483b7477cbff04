import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";

export const MANY_STREAMS = 40;
/** A paused socket goes on reading until it holds this much. Give it to the request. */
export const HIGH_WATER_MARK = 1;
const BEAT_MS = 50;
/** After so many pieces a shopper has a sentence to read, and reads slower than a model writes. */
const OPENING_PIECES = 30;
const REST_MS = { opening: 60, later: 400 };

/** The paused sockets, each with the time from which a beat wakes it. */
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
    resting.set(socket, performance.now() + REST_MS[pieces > OPENING_PIECES ? "later" : "opening"]);
    // First it takes all that has come. A finished reply's socket may be another's by then.
    setImmediate(() => {
      if (resting.has(socket) && !response.complete) socket.pause();
    });
  });
}

/** Those that are due wake together, while the code that reads them is in the processor's cache. */
function beat(): void {
  const now = performance.now();
  for (const [socket, dueAt] of resting) {
    if (dueAt > now) continue;
    resting.delete(socket);
    socket.resume();
  }
  if (resting.size > 0) setTimeout(beat, BEAT_MS);
}
