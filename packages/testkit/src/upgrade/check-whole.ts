import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { RunningServer } from "../running-server.ts";
import { Shopper } from "../shopper.ts";
import { logIn, Staffer } from "../staff.ts";
import { type Evidence, readAnswers } from "./store-everything.ts";

/** These tell when a route was asked, not what is stored. */
const FLEETING = ["exportedAt", "lastUsedAt", "lastSeenAt", "expiresAt"];

/** Throws unless the server shows all that the earlier build did, and goes on from there. */
export async function checkWhole(server: RunningServer, earlier: Evidence): Promise<void> {
  const answers = await readAnswers(server, earlier, Object.keys(earlier.answers));
  assert.deepEqual(
    trimmedTo(earlier.answers, answers),
    trimmedTo(earlier.answers, earlier.answers),
  );

  assert.equal((await logIn(server, "ann")).status, 200);
  const found = await (await fetch(`${server.url}/v1/shops/acme/search?q=镁`)).json();
  assert.equal(found.products[0].variants[0].price.amount, "17.00");
  const shopper = Object.assign(new Shopper(server.url), earlier.shopper);
  assert.equal((await shopper.ask("Do you have tea?")).at(-1)?.type, "done");

  const staff = new Staffer(server.url, earlier.key);
  const opening = { id: randomUUID(), reference: "A-1002" };
  await staff.call(`/conversations/${shopper.conversationId}/cases`, opening);
  const { cases } = await staff.call<{ cases: { number: number }[] }>("/shops/acme/cases");
  assert.equal(new Set(cases.map(({ number }) => number)).size, 3);
}

/** A later build may add fields, but neither lose nor change one. */
function trimmedTo(shape: unknown, value: unknown): unknown {
  if (Array.isArray(shape) && Array.isArray(value)) {
    return value.map((item, place) => trimmedTo(shape[place], item));
  }
  if (!isObject(shape) || !isObject(value)) return value;
  const keys = Object.keys(shape).filter((key) => !FLEETING.includes(key));
  return Object.fromEntries(keys.map((key) => [key, trimmedTo(shape[key], value[key])]));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
