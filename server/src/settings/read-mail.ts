import { EmailAddress } from "@askshelf/protocol";
import { z } from "zod";
import { SetupError } from "../errors.ts";
import type { ReadVariable } from "./variables.ts";

export interface MailSettings {
  url: string;
  from: { name: string; address: string };
}

const SmtpUrl = z.url({
  protocol: /^smtps?$/,
  hostname: /./,
  error:
    "must look like smtps://user:password@host:465, with any @ : " +
    "/ or # in the password percent-encoded",
});

const Sender = z
  .string()
  .transform((text) => {
    const [, name = "", address = text] = /^"?(.*?)"?\s*<(.*)>$/.exec(text) ?? [];
    return { name, address };
  })
  .refine(
    ({ address }) => EmailAddress.safeParse(address).success,
    "must look like help@acme.example or Acme <help@acme.example>",
  );

export function readMail(read: ReadVariable): MailSettings | undefined {
  const url = read("ASKSHELF_SMTP_URL", SmtpUrl);
  const from = read("ASKSHELF_MAIL_FROM", Sender);
  if (url && from) return { url, from };
  if (url || from) {
    throw new SetupError("Set both ASKSHELF_SMTP_URL and ASKSHELF_MAIL_FROM, or neither.");
  }
  return undefined;
}
