import { untilAborted } from "@askshelf/agent";
import type { Transporter } from "nodemailer";
import type { Outcome } from "../outbox/outbox.ts";
import type { MailSettings } from "../settings/read-mail.ts";

const SILENCE_MS = 15_000;
const TIMEOUT_MS = 45_000;

export const NOTHING_TO_SEND: Outcome = { ok: true, result: "There was nothing to send." };

interface Mail {
  /** The same for each attempt, so that a mailbox can drop a double. */
  id: string;
  to: string;
  subject: string;
  paragraphs: string[];
}

export async function sendMail(settings: MailSettings, mail: Mail): Promise<Outcome> {
  const { id, to, subject, paragraphs } = mail;
  const transport = await transportFor(settings);
  try {
    const sending = transport.sendMail({
      from: settings.from,
      // As an object, it is never read as a list.
      to: { name: "", address: to },
      subject,
      text: `${paragraphs.join("\n\n")}\n`,
      messageId: `<${id}@${settings.from.address.split("@")[1]}>`,
      headers: { "auto-submitted": "auto-generated" },
    });
    await untilAborted(sending, AbortSignal.timeout(TIMEOUT_MS));
    return { ok: true, result: "The mail server took it." };
  } catch (error) {
    // The error's message may repeat the address.
    const { code, command, responseCode } = error as Record<string, string | undefined>;
    return {
      ok: false,
      final: command === "RCPT TO" && Number(responseCode) >= 500,
      result: `The mail server failed (${responseCode ?? code}); try "askshelf doctor".`,
    };
  } finally {
    transport.close();
  }
}

/** Connects and signs in, and sends nothing. */
export async function tryMail(settings: MailSettings): Promise<string> {
  const transport = await transportFor(settings);
  try {
    await transport.verify();
    return `${new URL(settings.url).host} answers. Mail is sent from ${settings.from.address}.`;
  } finally {
    transport.close();
  }
}

async function transportFor(settings: MailSettings): Promise<Transporter> {
  const { createTransport } = await import("nodemailer");
  const url = new URL(settings.url);
  const isLoopback = ["localhost", "127.0.0.1", "[::1]"].includes(url.hostname);
  const defaults = {
    dnsTimeout: SILENCE_MS,
    connectionTimeout: SILENCE_MS,
    greetingTimeout: SILENCE_MS,
    socketTimeout: SILENCE_MS,
    // A password never crosses a network in the clear.
    requireTLS: url.password !== "" && !isLoopback,
  };
  for (const [name, value] of Object.entries(defaults)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  return createTransport(url.href);
}
