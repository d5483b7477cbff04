import type { ServerResponse } from "node:http";
import { serveLocally } from "@askshelf/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { type ClientOptions, createClient } from "../src/index.ts";

type Answer = (response: ServerResponse) => unknown;

/** A client whose requests get these answers, in order. */
async function clientHearing(answers: Answer[], options?: Partial<ClientOptions>) {
  const requests: { method?: string; lastEventId: unknown }[] = [];
  const server = await serveLocally(({ method, headers }, response) => {
    answers[requests.push({ method, lastEventId: headers["last-event-id"] }) - 1]?.(response);
  });
  onTestFinished(server.close);
  const client = createClient({ server: server.url, shop: "acme", ...options });
  client.session.update({ token: "token" });
  return { client, requests };
}

const json =
  (body: object): Answer =>
  (response) =>
    response.end(JSON.stringify(body));
const refuse =
  (status: number, retryAfter = ""): Answer =>
  (response) =>
    response.writeHead(status, { "retry-after": retryAfter }).end();
const frame = (type: string, data: object, id = "") =>
  `event: ${type}\n${id && `id: ${id}\n`}data: ${JSON.stringify(data)}\n\n`;
const ACCEPTED = frame("accepted", { state: "ai", message: {} });

async function collect<Item>(items: AsyncIterable<Item>, most = Infinity): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) if (all.push(item) >= most) break;
  return all;
}

test("a read outlasts a proxy's error and a login page, but not three faults", async () => {
  const login: Answer = (response) => response.end("<html>");
  const faults = [refuse(502), login];
  const { client, requests } = await clientHearing([
    ...faults,
    json({ name: "Acme" }),
    ...faults,
    login,
  ]);
  expect(await client.getShop()).toEqual({ name: "Acme" });
  await expect(client.getShop()).rejects.toMatchObject({ code: "network_error" });
  expect(requests).toHaveLength(6);
});

test("what may have taken effect, or was refused for good, is not repeated", async () => {
  const notFound: Answer = (response) =>
    json({ error: { code: "not_found" } })(response.writeHead(404));
  const { client, requests } = await clientHearing([refuse(502), refuse(502), notFound]);
  await expect(client.createConversation()).rejects.toMatchObject({ status: 502 });
  await expect(client.stop("c")).rejects.toMatchObject({ status: 502 });
  await expect(client.getShop()).rejects.toMatchObject({ code: "not_found" });
  expect(requests).toHaveLength(3);
});

test("a short Retry-After is waited out", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const fetch = vi.fn(async () => Response.json({ name: "Acme" }));
  fetch.mockResolvedValueOnce(new Response("", { status: 429, headers: { "retry-after": "3" } }));
  const shop = createClient({ server: "", shop: "acme", fetch }).getShop();
  await vi.advanceTimersByTimeAsync(2999);
  expect(fetch).toHaveBeenCalledTimes(1);
  await vi.runAllTimersAsync();
  expect(await shop).toEqual({ name: "Acme" });
});

test("a message waits half a minute for a server that is being updated", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const closed = { status: 503, headers: { "retry-after": "3" } };
  const fetch = vi.fn(async () => Response.json({ error: { code: "unavailable" } }, closed));
  const client = createClient({ server: "", shop: "acme", fetch });
  client.session.update({ token: "token" });
  const failure = client
    .send("c", "Hi")
    .next()
    .catch((error) => error);
  await vi.advanceTimersByTimeAsync(29_000);
  expect(await Promise.race([failure, "waiting"])).toBe("waiting");
  await vi.runAllTimersAsync();
  expect(await failure).toMatchObject({ code: "unavailable" });
});

test("a long Retry-After, or any on a new message, is reported at once", async () => {
  const inAnHour = new Date(Date.now() + 3_600_000).toUTCString();
  const { client, requests } = await clientHearing([refuse(429, inAnHour), refuse(429, "1")]);
  await expect(client.getShop()).rejects.toMatchObject({ retryAfter: expect.closeTo(3600, -3) });
  await expect(client.send("c", "Hi").next()).rejects.toMatchObject({
    code: "rate_limited",
    retryAfter: 1,
  });
  expect(requests).toHaveLength(2);
});

test("a turn that stalls without closing is rejoined", async () => {
  const stall: Answer = (response) => response.write(ACCEPTED + frame("delta", { text: "We" }));
  const replay: Answer = (response) =>
    response.end(ACCEPTED + frame("delta", { text: "We do" }) + frame("done", {}));
  const { client } = await clientHearing([stall, replay], {
    idleTimeout: 2000,
  });
  const types = (await collect(client.send("c", "Hi"))).map(({ type }) => type);
  expect(types).toEqual(["accepted", "delta", "restart", "delta", "done"]);
});

test("a server that never answers is a network error", async () => {
  const { client } = await clientHearing([], { idleTimeout: 50 });
  await expect(client.createConversation()).rejects.toMatchObject({ code: "network_error" });
});

test("a broken turn is posted again only to rejoin it", async () => {
  const fetch = vi.fn<typeof globalThis.fetch>(
    async () => new Response(ACCEPTED + frame("error", {})),
  );
  fetch.mockResolvedValueOnce(new Response(ACCEPTED));
  const { client } = await clientHearing([], { fetch });
  await collect(client.send("c", "Hi"));
  const bodies = fetch.mock.calls.map(([, init]) => JSON.parse(`${init?.body}`));
  expect(bodies.map(({ rejoin }) => rejoin)).toEqual([undefined, true]);
});

test("following resumes after the last whole event", async () => {
  const [first, second] = [frame("message", { n: 1 }, "7"), frame("message", { n: 2 }, "8")];
  const { client, requests } = await clientHearing([
    (response) => response.end(first + second.slice(0, -1)),
    (response) => response.write(second),
  ]);
  expect(await collect(client.follow("c", { lastEventId: "6" }), 2)).toMatchObject([
    { n: 1 },
    { n: 2 },
  ]);
  expect(requests.map(({ lastEventId }) => lastEventId)).toEqual(["6", "7"]);
});

test("events may arrive a byte at a time, among comments, with either line ending", async () => {
  const text = "镁 🌙\u2028\n\ndata: no";
  const stream = `:\n\n${frame("delta", { text })}${frame("done", {}).replaceAll("\n", "\r\n")}`;
  const body = new ReadableStream({
    start(controller) {
      for (const byte of Buffer.from(stream)) controller.enqueue(Uint8Array.of(byte));
    },
  });
  const { client } = await clientHearing([], { fetch: async () => new Response(body) });
  expect(await collect(client.send("c", "Hi"))).toEqual([
    { type: "delta", text },
    { type: "done" },
  ]);
});

test("aborting throws the signal's reason and closes the connection", async () => {
  const onClose = vi.fn();
  const { client } = await clientHearing([
    (response) => response.on("close", onClose).write(ACCEPTED),
  ]);
  const stop = new AbortController();
  const turn = client.send("c", "Hi", { signal: stop.signal });
  await turn.next();
  const next = turn.next();
  stop.abort(new Error("Enough"));
  await expect(next).rejects.toThrow("Enough");
  await vi.waitFor(() => expect(onClose).toHaveBeenCalled(), 30_000);
});
