import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";

export const MANY_STREAMS = 40;
/** A paused socket goes on reading until it holds this much. Give it to the request. */
export const HIGH_WATER_MARK = 1;
const BEAT_MS = 50;
/** A shopper reads slower than a model writes, so a reply that has begun to show can wait. */
const REST_MS = { least: 400, most: 3000 };
/** Such replies are read a few at a time, and the gaps belong to turns that have no text yet. */
const AT_ONCE = { reads: 3, share: 0.01 };
const GAP_MS = 4;

/** Paused sockets whose shoppers have nothing to read yet. */
const awaited = new Set<Socket>();
/** The other paused sockets, and since when, the longest paused first. */
const showing = new Map<Socket, number>();
let openStreams = 0;
let isBeating = false;
let isCatchingUp = false;

/**
 * While many replies are streaming, each is read a few times a second rather than at every token.
 * A read costs more than the tokens in it do, and a shopper sees only whole clauses anyway.
 * Returns the function that ends this, so that the connection is soon free for another call.
 */
export function readInBeats(response: IncomingMessage, isShowing: () => boolean): () => void {
  const { socket } = response;
  let [isPausing, hasEnded] = [false, false];
  const pause = (): void => {
    isPausing = false;
    // A finished reply's socket may be another's by now.
    if (hasEnded || response.complete) return;
    socket.pause();
    if (!isShowing()) awaited.add(socket);
    else if (!showing.has(socket)) showing.set(socket, performance.now());
    if (!isBeating) setTimeout(beat, BEAT_MS);
    isBeating = true;
  };
  openStreams++;
  response.once("close", () => openStreams--);
  response.on("data", () => {
    if (openStreams < MANY_STREAMS || isPausing) return;
    isPausing = true;
    // First it takes all that has come.
    setImmediate(pause);
  });
  return () => {
    hasEnded = true;
  };
}

/** It grows when the process has less time than its replies need. */
export function longestUnreadMs(): number {
  const [since] = showing.values();
  return since === undefined ? 0 : performance.now() - since;
}

/** Those that are due wake together, while the code that reads them is in the processor's cache. */
function beat(): void {
  for (const socket of awaited) socket.resume();
  awaited.clear();
  if (!isCatchingUp) catchUp();
  isBeating = showing.size > 0;
  if (isBeating) setTimeout(beat, BEAT_MS);
}

/** Other work comes between, so the busier the process is, the fewer and larger these reads. */
function catchUp(): void {
  let readsLeft = Math.max(AT_ONCE.reads, showing.size * AT_ONCE.share);
  for (const socket of showing.keys()) {
    if (longestUnreadMs() < REST_MS[readsLeft-- > 0 ? "least" : "most"]) break;
    showing.delete(socket);
    socket.resume();
  }
  isCatchingUp = longestUnreadMs() >= REST_MS.least;
  // The gap is timed from the end of the reads.
  if (isCatchingUp) setImmediate(() => setTimeout(catchUp, GAP_MS));
}
