import { chunkSizes, cutUp, fuzz, soupOf } from "@askshelf/testkit/fuzz";
import fc from "fast-check";
import { expect } from "vitest";
import { readEvents } from "../src/event-stream.ts";
import { createRequester } from "../src/http.ts";

const FRAMING = ["data:", "data: ", "event: ", "id: ", ":", "\n", "\n\n", "\r\n", "{}", "1", "茶"];

/** The events, and then the code of the error if there was one. */
async function read(text, sizes = [Number.POSITIVE_INFINITY]) {
  const fetch = async () => new Response(ReadableStream.from(cutUp(Buffer.from(text), sizes)));
  const events = [];
  try {
    for await (const event of readEvents(createRequester({ server: "", fetch }), "", {})) {
      events.push(event);
    }
  } catch (error) {
    events.push(error.code ?? error);
  }
  return events;
}

const frames = fc.array(
  fc.record({
    type: fc.constantFrom("delta", "message"),
    text: soupOf(FRAMING, 8),
    id: fc.option(fc.nat().map(String), { nil: undefined }),
    heartbeat: fc.constantFrom("", ":\n\n"),
  }),
);

const written = ({ type, text, id, heartbeat }) =>
  `${heartbeat}event: ${type}\n${id ? `id: ${id}\n` : ""}data: ${JSON.stringify({ text })}\n\n`;

fuzz(
  "a stream cut off anywhere gives exactly its whole events, in any chunks",
  fc.tuple(frames, fc.nat(), fc.constantFrom("\n", "\r\n"), chunkSizes),
  async ([frames, cut, newline, sizes]) => {
    const texts = frames.map((frame) => written(frame).replaceAll("\n", newline));
    const last = texts.pop() ?? "";
    expect(await read(texts.join("") + last.slice(0, cut % last.length), sizes)).toEqual(
      frames.slice(0, -1).map(({ type, text, id }) => [{ type, text }, id]),
    );
  },
  0.5,
);

fuzz(
  "anything else reads the same in any chunks, and fails only as a network error",
  fc.tuple(soupOf(FRAMING), chunkSizes),
  async ([text, sizes]) => {
    const whole = await read(text);
    expect(await read(text, sizes)).toEqual(whole);
    expect(whole.filter((one) => !Array.isArray(one) && one !== "network_error")).toEqual([]);
  },
  0.5,
);
