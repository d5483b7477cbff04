import type { Alert } from "@askshelf/protocol";
import type { Outcome, Parcel } from "../outbox/outbox.ts";
import type { Services } from "../services.ts";
import { getServiceSettings } from "../shops/get-service-settings.ts";
import { consolePathOf, describeAlert } from "./describe-alert.ts";
import { NOTHING_TO_SEND, sendMail } from "./mail.ts";
import { TEXTS } from "./texts.ts";

export async function sendStaffEmail(
  services: Services,
  parcel: Parcel<{ to: string; alert: Alert }>,
): Promise<Outcome> {
  const { mail } = services.settings;
  const { to, alert } = parcel.content;
  const { alertEmails } = await getServiceSettings(services.db, parcel.shopId);
  if (!mail || !alertEmails.includes(to)) return NOTHING_TO_SEND;

  const { line, url, locale } = await describeAlert(services, parcel, alert);
  const { openInbox, openConsole } = TEXTS[locale];
  const lead = consolePathOf(parcel.shopId, alert) ? openConsole : openInbox;
  const paragraphs = [line, `${lead}\n${url}`];
  return sendMail(mail, { id: parcel.id, to, subject: line, paragraphs });
}
