import { eventsOf, readUntil, Shopper, startAskshelf } from "@askshelf/testkit";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { HEALTH } from "./catalogs.ts";

let server, shopper;
beforeAll(async () => {
  server = await startAskshelf();
  await server.addShop("acme", { csv: HEALTH });
});
beforeEach(async () => {
  shopper = await Shopper.arrive(server.url, "acme");
});
afterAll(() => server.stop());

const follow = async (headers) =>
  eventsOf(await shopper.request(`${shopper.path}/events`, { headers }));
const isReply = ({ message }) => message?.role === "assistant";

test("the event stream carries new messages, and resumes with each once", async () => {
  const live = await follow();
  await shopper.ask("zinc");
  const seen = await readUntil(live, isReply);
  expect(seen[0]).toMatchObject({ type: "state", state: "ai" });

  await shopper.ask("magnesium");
  const [, ...missed] = await readUntil(
    await follow({ "last-event-id": seen.at(-1).eventId }),
    isReply,
  );
  const { messages, lastEventId } = await shopper.conversation();
  expect(missed.map(({ message }) => message)).toEqual(messages.slice(2));
  expect(missed.at(-1).eventId).toBe(lastEventId);
});

test("asking for a person pauses the AI until nobody has come", async () => {
  const live = await follow();
  for (const _ of [1, 2]) {
    const response = await shopper.request(`${shopper.path}/handoff`, { body: {} });
    expect(await response.json()).toEqual({ state: "waiting" });
  }
  await readUntil(live, ({ state }) => state === "waiting");
  const paused = await shopper.ask("zinc");
  expect(paused).toMatchObject([{ type: "accepted", state: "waiting" }]);

  await server.installation.query(
    "update conversations set waiting_until = now() where state = 'waiting'",
  );
  await readUntil(live, ({ state }) => state === "ai");
  await shopper.ask("zinc", paused[0].message.id);
  const roles = (await shopper.conversation()).messages.map(({ role }) => role);
  expect(roles).toEqual(["system", "shopper", "system", "assistant"]);
});
