// Functions rather than methods, so that an app which signs nobody in ships none of this.
import type { VisitorToken } from "@askshelf/protocol";
import type { Chat } from "./chat.ts";
import type { Client } from "./client.ts";
import { isAskshelfError } from "./errors.ts";
import type { Customer } from "./session.ts";
import { activeConversation, markActive } from "./tabs.ts";

/** A JWT from the shop's backend, or a function that gets a fresh one, and null for a guest. */
export type IdentitySource = string | (() => string | null | Promise<string | null>);

/**
 * Signs the shop's customer in, for as long as this page lives: call it on every page.
 * A function is called now, and again whenever the token has lapsed. Null signs out.
 */
export function identify(target: Chat | Client, source: IdentitySource | null): Promise<void> {
  if (!source) return signOut(target);
  return changeVisitor(target, (client) => {
    let vouching: Promise<void> | undefined;
    const vouchOnce = (): Promise<void> => {
      vouching ??= vouch(client, customer, source).finally(() => {
        vouching = undefined;
      });
      return vouching;
    };
    const customer: Customer = {
      renew: () =>
        vouchOnce().catch((error) => {
          if (!isAskshelfError(error, "unauthorized")) throw error;
        }),
    };
    client.session.customer = customer;
    return vouchOnce();
  });
}

/** Signs in to a shopper account, which lasts across pages. Rejects with `unauthorized`. */
export function signIn(target: Chat | Client, username: string, password: string): Promise<void> {
  return changeVisitor(target, async (client) => {
    const { token, kept } = await exchange(client, "login", { username, password });
    client.session.customer = undefined;
    client.session.replace({ token, conversationId: kept });
  });
}

/** Forgets the visitor in every tab, and ends their token. */
export function signOut(target: Chat | Client): Promise<void> {
  return changeVisitor(target, (client) => {
    client.session.customer = undefined;
    return endSession(client);
  });
}

/** A chat drops what it may no longer show at once, and loads what it may afterwards. */
async function changeVisitor(
  target: Chat | Client,
  change: (client: Client) => Promise<void>,
): Promise<void> {
  if (!("client" in target)) return change(target);
  const load = () => target.load().catch(() => {});
  target.disconnect();
  const changing = change(target.client);
  void load();
  await changing.finally(load);
}

async function vouch(client: Client, customer: Customer, source: IdentitySource): Promise<void> {
  const { session } = client;
  // A late answer must not undo a newer `identify`, or a sign-out in another tab.
  const isCurrent = () => session.read() && session.customer === customer;
  const identity = await (typeof source === "function" ? source() : source);
  if (!isCurrent()) return;
  if (!identity) return becomeGuest(client);
  try {
    const { token, person, kept } = await exchange(client, "visitors", { identity });
    if (!isCurrent()) return;
    const before = session.stored();
    const conversationId = before.person === person ? before.conversationId : kept;
    customer.person = person;
    session.replace({ token, person, conversationId });
  } catch (error) {
    if (isCurrent() && isAskshelfError(error, "unauthorized")) await becomeGuest(client);
    throw error;
  }
}

/**
 * The server sees the token so far, and renews it, or ends it and keeps this tab's conversation.
 */
function exchange(client: Client, route: string, proof: object): Promise<VisitorToken> {
  const { key, stored } = client.session;
  const { token, conversationId } = stored();
  const isActive = activeConversation(key, conversationId) === conversationId;
  return client.callWithoutToken(`${client.shopPath}/${route}`, {
    body: { ...proof, keep: isActive ? conversationId : undefined },
    headers: token ? { authorization: `Bearer ${token}` } : {},
  });
}

/** Nobody vouches for a customer any more. A guest's own session goes on. */
async function becomeGuest(client: Client): Promise<void> {
  client.session.customer = undefined;
  if (client.session.stored().person) await endSession(client);
}

async function endSession({ session, callWithoutToken }: Client): Promise<void> {
  const { token } = session.stored();
  session.replace({});
  markActive(session.key);
  if (!token) return;
  // If this fails, the token lapses by itself, and the browser no longer holds it.
  const headers = { authorization: `Bearer ${token}` };
  await callWithoutToken("/token", { method: "DELETE", headers }).catch(() => {});
}
