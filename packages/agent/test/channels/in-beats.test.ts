import { EventEmitter } from "node:events";
import { FOREVER, useSteadyClock } from "@askshelf/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { MANY_STREAMS } from "../../src/channels/in-beats.ts";
import { ask, chunk, useProvider } from "./harness.ts";

useProvider();

const WORDS = Array.from({ length: 45 }, (_, n) => `茶${n} `);
const REPLY = [...WORDS.map((content) => chunk({ content })), chunk({}, "stop")];

const askMany = (script, optionsOf = () => ({})) =>
  Promise.all(Array.from({ length: MANY_STREAMS + 10 }, () => ask(script, optionsOf())));

test("many replies at once come whole, on connections that work again afterwards", async () => {
  for (const round of [1, 2, 3]) {
    const options = () => ({ isShowing: () => round === 2 });
    const outcomes = await askMany(() => ({ chunks: REPLY, paceMs: 5 }), options);
    const texts = new Set(outcomes.map(({ message }) => message?.content));
    expect([...texts], `round ${round}`).toEqual([WORDS.join("")]);
  }
});

test("many replies that stall lose none of the text that came", async () => {
  useSteadyClock();
  const script = () => ({ chunks: [...REPLY.slice(0, -1), FOREVER], paceMs: 5 });
  const outcomes = await askMany(script, () => ({ patienceMs: 1500 }));
  const ends = new Set(outcomes.map(({ error, shown }) => `${error?.kind} ${shown}`));
  expect([...ends]).toEqual([`stalled ${WORDS.join("")}`]);
});

/** Pauses a stream for each name. `read` gets the names as their streams are woken. */
async function pausedStreams(names) {
  // A copy of its own, so that no other test's streams are in its queues.
  const { longestUnreadMs, readInBeats } = await import("../../src/channels/in-beats.ts?alone");
  vi.useFakeTimers();
  onTestFinished(() => vi.runAllTimers().useRealTimers());
  const read = [];
  const responses = names.map((name) => {
    const socket = { pause() {}, resume: () => read.push(name) };
    const response = Object.assign(new EventEmitter(), { socket });
    const end = readInBeats(response, () => name !== "awaited");
    if (name === "ended") end();
    return response;
  });
  for (const response of responses) response.emit("data");
  return { read, longestUnreadMs };
}

const numbers = (length) => Array.from({ length }, (_, place) => place);

test("shoppers with nothing to read come first, and the others are read a few at a time", async () => {
  const showing = numbers(MANY_STREAMS);
  const { read, longestUnreadMs } = await pausedStreams([...showing, "awaited", "ended"]);
  vi.advanceTimersByTime(390);
  expect([read, longestUnreadMs()]).toEqual([["awaited"], 390]);
  vi.advanceTimersByTime(12);
  expect(read).toEqual(["awaited", 0, 1, 2]);
  vi.runAllTimers();
  expect([read.slice(1), longestUnreadMs()]).toEqual([showing, 0]);
});

test("thousands of replies are not taken for a lack of time", async () => {
  const { read } = await pausedStreams(numbers(2000));
  vi.advanceTimersByTime(1900);
  expect(read).toHaveLength(2000);
});

test("however busy the process, no reply stays unread until its service seems to have stalled", async () => {
  const { read } = await pausedStreams(numbers(900));
  vi.advanceTimersByTime(390);
  const late = vi.spyOn(performance, "now").mockReturnValue(performance.now() + 3000);
  vi.advanceTimersByTime(10);
  late.mockRestore();
  expect(read).toHaveLength(900);
});
