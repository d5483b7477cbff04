import type { Identity, VisitorToken } from "@askshelf/protocol";
import type { Queryable } from "../database/database.ts";
import { adoptConversation } from "./adopt-conversation.ts";
import { findVisitor, grantToken, revokeToken } from "./visitor-tokens.ts";
import { saveVisitor } from "./visitors.ts";

/** What a browser brings to a sign-in. */
export interface Arrival {
  shopId: string;
  /** The token that it held until now. */
  token?: string;
  /** The anonymous conversation that is active in the tab. */
  keep?: string;
}

/** Signs a browser in. Its token is renewed if it is already that person's, and else ended. */
export async function becomePerson(
  tx: Queryable,
  { shopId, token, keep }: Arrival,
  { identity, secretId }: { identity: Identity; secretId?: string },
): Promise<VisitorToken> {
  const person = await saveVisitor(tx, shopId, identity);
  const grant = { visitorId: person, kind: identity.issuer, secretId };
  const before = token && (await findVisitor(tx, token));
  if (!before || before.shop.id !== shopId) return { person, token: await grantToken(tx, grant) };
  // The browser's other tabs share the token, and their streams go on.
  if (before.id === person) return { person, token: await grantToken(tx, grant, token) };

  await revokeToken(tx, token);
  const isKept =
    keep &&
    !before.identity &&
    (await adoptConversation(tx, { conversationId: keep, from: before.id, to: person }));
  return { person, token: await grantToken(tx, grant), kept: isKept ? keep : undefined };
}
