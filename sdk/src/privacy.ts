// Functions rather than methods, so that only the screen which needs them ships them.
import type { Profile, ProfileFact, ShopperData } from "@askshelf/protocol";
import type { Chat } from "./chat.ts";
import type { Client } from "./client.ts";
import type { Abortable } from "./http.ts";
import { markActive } from "./tabs.ts";
import { hasVisitor } from "./visitor.ts";

/** What is remembered of the shopper. Asking does not start a visitor. */
export async function getFacts(client: Client, options?: Abortable): Promise<ProfileFact[]> {
  if (!hasVisitor(client) || client.session.customer?.person === "") return [];
  return (await client.call<Profile>("/me/profile", options)).facts;
}

/** Resolves with the facts that are left. */
export async function removeFact(
  client: Client,
  factId: string,
  options?: Abortable,
): Promise<ProfileFact[]> {
  const path = `/me/profile/${encodeURIComponent(factId)}`;
  return (await client.call<Profile>(path, { ...options, method: "DELETE" })).facts;
}

/** All that is stored about the shopper. Null if there is no visitor. */
export async function exportData(client: Client, options?: Abortable): Promise<ShopperData | null> {
  return hasVisitor(client) ? client.call("/me/export", options) : null;
}

/**
 * Erases the shopper on the server and in every tab.
 * A customer's next message starts a blank person.
 */
export async function eraseData(target: Chat | Client): Promise<void> {
  if ("client" in target) return eraseData(target.client).then(target.reset);
  if (!hasVisitor(target)) return;
  const { session } = target;
  await target.call("/me", { method: "DELETE" });
  if (session.customer) session.customer.person = "";
  session.replace({});
  markActive(session.key);
}
