// The fake model, as a process of its own: one search, then a reply about what was found.
// It shares the machine with what is measured, so it is far plainer than the tests' provider.
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { CHUNKS, PACE, queryFor, replyAbout } from "./script.ts";

interface Stream {
  response: ServerResponse;
  /** All of the events, each as one HTTP chunk, and where each of those ends. */
  bytes: Buffer;
  ends: number[];
  sent: number;
  startsAt: number;
  everyMs: number;
}

const isPaced = process.argv.includes("--paced");
const streams = new Set<Stream>();
let calls = 0;

function eventsOf(deltas: string[], reason: string, inputBytes: number): string[] {
  const envelope = `"id":"chatcmpl-${calls}","object":"chat.completion.chunk","created":1800000000`;
  const eventOf = (fields: string): string => `data: {${envelope},"model":"fake",${fields}}\n\n`;
  const choice = (delta: string, finish = "null"): string =>
    eventOf(`"choices":[{"index":0,"delta":{${delta}},"finish_reason":${finish}}]`);
  const input = Math.ceil(inputBytes / 4);
  const usage = JSON.stringify({
    prompt_tokens: input,
    completion_tokens: deltas.length,
    total_tokens: input + deltas.length,
  });
  return [
    ...deltas.map((delta, place) => choice(place === 0 ? `"role":"assistant",${delta}` : delta)),
    `${choice("", `"${reason}"`)}${eventOf(`"choices":[],"usage":${usage}`)}data: [DONE]\n\n`,
  ];
}

function textDelta(text: string): string {
  return `"content":${JSON.stringify(text)}`;
}

function piecesOf(text: string, count: number): string[] {
  const edge = (place: number): number => Math.round((text.length * place) / count);
  return Array.from({ length: count }, (_, place) => text.slice(edge(place), edge(place + 1)));
}

function answer(body: string): { events: string[]; everyMs: number } {
  const { messages, tools } = JSON.parse(body);
  const { role, content } = messages.at(-1);
  const said: string = typeof content === "string" ? content : content[0].text;
  calls++;
  if (said.startsWith("[From the shop")) throw new Error(`The fact check held a reply: ${said}`);
  // Without tools, it is Askshelf reading a message for the profile.
  if (!tools) {
    return { events: eventsOf([textDelta('{"facts": []}')], "stop", body.length), everyMs: 0 };
  }
  if (role === "tool") {
    const ids = JSON.parse(said).products.map(({ id }: { id: string }) => id);
    const deltas = piecesOf(replyAbout(ids), CHUNKS).map(textDelta);
    return { events: eventsOf(deltas, "stop", body.length), everyMs: PACE.chunkMs };
  }
  const opening = { name: "search_products", arguments: "" };
  const deltas = [
    { id: `call_${calls}`, type: "function", function: opening },
    ...piecesOf(JSON.stringify({ query: queryFor(said) }), 5).map((piece) => ({
      function: { arguments: piece },
    })),
  ].map((call) => `"tool_calls":${JSON.stringify([{ index: 0, ...call }])}`);
  return { events: eventsOf(deltas, "tool_calls", body.length), everyMs: 0 };
}

/** Framed beforehand, since `response.write` would take more CPU for the same bytes. */
function framed(events: string[]): Pick<Stream, "bytes" | "ends"> {
  // The script is all ASCII, so a character is a byte.
  const chunks = events.map((event) => `${event.length.toString(16)}\r\n${event}\r\n`);
  const ends: number[] = [];
  for (const { length } of chunks) ends.push((ends.at(-1) ?? 0) + length);
  return { bytes: Buffer.from(chunks.join(""), "latin1"), ends };
}

/** By the clock, so that a late tick does not slow the rest of the stream. */
function sendWhatIsDue(): void {
  const now = performance.now();
  for (const stream of streams) {
    const { response, bytes, ends, sent, startsAt, everyMs } = stream;
    if (now < startsAt + sent * everyMs) continue;
    const due = everyMs ? 1 + Math.floor((now - startsAt) / everyMs) : ends.length;
    const chunks = bytes.subarray(ends[sent - 1], ends[due - 1]);
    const isLast = due >= ends.length;
    stream.sent = due;
    if (isLast) streams.delete(stream);
    if (sent === 0 || isLast) send(response, chunks, isLast);
    else response.socket?.write(chunks);
  }
}

/** In one packet with the headers before it, or the end after it. */
function send(response: ServerResponse, chunks: Buffer, isLast: boolean): void {
  const { socket } = response;
  socket?.cork();
  response.flushHeaders();
  socket?.write(chunks);
  if (isLast) response.end();
  else socket?.uncork();
}

const server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
  const parts: Buffer[] = [];
  request.on("data", (part) => parts.push(part));
  request.on("end", () => {
    const { events, everyMs } = answer(Buffer.concat(parts).toString());
    response.writeHead(200, { "content-type": "text/event-stream" });
    if (isPaced) {
      const startsAt = performance.now() + PACE.thinkMs;
      streams.add({ response, ...framed(events), everyMs, sent: 0, startsAt });
    } else {
      for (const event of events) response.write(event);
      response.end();
    }
  });
});

if (isPaced) setInterval(sendWhatIsDue, PACE.chunkMs);
server.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }, () =>
  process.send?.((server.address() as AddressInfo).port),
);
process.on("disconnect", () => process.exit());
