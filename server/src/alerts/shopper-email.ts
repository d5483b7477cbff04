import { EmailAddress, type Locale } from "@askshelf/protocol";
import type { ConversationRow } from "../conversations/conversations.ts";
import { type Queryable, sql } from "../database/database.ts";
import { addParcel, type Outcome, type Parcel } from "../outbox/outbox.ts";
import type { Services } from "../services.ts";
import { getShop } from "../shops/shops.ts";
import { NOTHING_TO_SEND, sendMail } from "./mail.ts";
import { plainName, TEXTS } from "./texts.ts";

/** Time for a page that is reloading, or a phone that is waking, to fetch the reply. */
const WAIT_SECONDS = 60;

interface Recipient {
  to: string;
  locale: Locale;
  isSignedIn: boolean;
}

/** Tells the shopper of the staff reply at `position`, unless it reaches their page first. */
export async function emailIfUnseen(
  tx: Queryable,
  { id, shopId }: ConversationRow,
  position: number,
): Promise<void> {
  if (!(await findRecipient(tx, id))) return;
  await addParcel(tx, {
    kind: "shopper_email",
    shopId,
    conversationId: id,
    content: { position },
    delaySeconds: WAIT_SECONDS,
  });
}

/** It holds no word of the chat, which is health data, as nobody has verified the address. */
export async function sendShopperEmail(
  { db, settings }: Services,
  { id, shopId, conversationId, content: { position } }: Parcel<{ position: number }>,
): Promise<Outcome> {
  const recipient = conversationId && (await findRecipient(db, conversationId));
  if (!settings.mail || !recipient) return NOTHING_TO_SEND;

  // One email until the shopper has come back. A retry finds its own position.
  const owed = await db.query(sql`
    update conversations set emailed_position = ${position}
    where id = ${conversationId} and delivered_position < ${position}
      and (emailed_position <= delivered_position or emailed_position = ${position})
    returning id`);
  if (owed.length === 0) return NOTHING_TO_SEND;

  const shop = await getShop(db, shopId);
  const name = plainName(shop.settings.name ?? shopId);
  const texts = TEXTS[recipient.locale];
  return sendMail(settings.mail, {
    id,
    to: recipient.to,
    subject: texts.replySubject(name),
    paragraphs: texts.replyBody(name, shop.site, recipient.isSignedIn),
  });
}

async function findRecipient(
  db: Queryable,
  conversationId: string,
): Promise<Recipient | undefined> {
  const [found] = await db.query<Omit<Recipient, "to"> & { candidates: (string | null)[] }>(sql`
    select
      array[c.contact, v.claims ->> 'email'] as candidates,
      c.locale, v.issuer is not null as "isSignedIn"
    from conversations c
    join visitors v on v.id = c.visitor_id
    where c.id = ${conversationId}`);
  const to = found?.candidates.find((one) => EmailAddress.safeParse(one).success);
  return found && to ? { to, locale: found.locale, isSignedIn: found.isSignedIn } : undefined;
}
