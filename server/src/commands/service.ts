import { EmailAddress, ServiceChange, TimeZone, WaitSeconds } from "@askshelf/protocol";
import { type Command, InvalidArgumentError } from "commander";
import ms, { type StringValue } from "ms";
import { changeServiceSettings, readServiceStatus } from "../handoffs/service-settings.ts";
import { addShopCommand, type ShopContext } from "./shop-command.ts";

interface Options extends Pick<ServiceChange, "hours" | "holidays" | "timeZone"> {
  firstReply?: number;
  nextReply?: number;
  alertEmail?: string[];
}

export function addServiceCommands(program: Command): void {
  const service = program
    .command("service")
    .description("when people answer, how long shoppers wait, and who is told");
  addShopCommand(service, "show", "print the settings, and whether it is open now", show);
  addShopCommand(service, "set", "change the settings that are given", set)
    .option(
      "--hours <text>",
      'such as "mon-fri 9:00-12:00, 13:00-18:00; sat 10:00-14:00", or always',
    )
    .option("--holidays <text>", 'such as "2027-01-01, 2027-02-05..2027-02-12", or none')
    .option("--time-zone <zone>", "such as Europe/London", readTimeZone)
    .option("--first-reply <time>", "how long a shopper waits for a person, such as 3m", readWait)
    .option("--next-reply <time>", "how long they wait for each later reply", readWait)
    .option("--alert-email <address...>", "who is emailed, or none", readAddresses);
}

async function set(context: ShopContext, options: Options): Promise<void> {
  const { hours, holidays, timeZone, firstReply, nextReply, alertEmail } = options;
  const change = ServiceChange.safeParse({
    hours,
    holidays,
    timeZone,
    firstReplySeconds: firstReply,
    nextReplySeconds: nextReply,
    alertEmails: alertEmail,
  });
  if (!change.success) {
    const [issue] = change.error.issues;
    throw new Error(`${issue?.path.join(".")}: ${issue?.message}.`);
  }
  await changeServiceSettings(context.db, context.shop.id, change.data);
  await show(context);
}

async function show(context: ShopContext): Promise<void> {
  const status = await readServiceStatus(context, context.shop.id);
  const { openNow, opensAt, alertEmails, sendsEmail } = status;
  const rows = {
    Now: openNow ? "open" : `closed${opensAt ? ` until ${opensAt}` : ""}`,
    Hours: status.hours,
    Holidays: status.holidays,
    "Time zone": status.timeZone ?? "not set",
    "First reply": writeWait(status.firstReplySeconds),
    "Next reply": writeWait(status.nextReplySeconds),
    "Alert emails": alertEmails.join(", ") || "none",
  };
  for (const [name, value] of Object.entries(rows)) console.log(name.padEnd(14) + value);
  if (alertEmails.length > 0 && !sendsEmail) {
    console.error("No email is sent until ASKSHELF_SMTP_URL and ASKSHELF_MAIL_FROM are set.");
  }
}

function readTimeZone(text: string): string {
  if (TimeZone.safeParse(text).success) return text;
  throw new InvalidArgumentError("Give a time zone such as Europe/London or Asia/Shanghai.");
}

function readWait(text: string): number {
  const seconds = /[a-z]$/i.test(text) ? ms(text as StringValue) / 1000 : undefined;
  const wait = WaitSeconds.safeParse(seconds);
  if (wait.success) return wait.data;
  throw new InvalidArgumentError("Give a time from 1s to 24h with its unit, such as 90s or 3m.");
}

function writeWait(seconds: number): string {
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

function readAddresses(text: string, earlier: string[] = []): string[] {
  const addresses = text.split(/[\s,;]+/).filter((address) => address && address !== "none");
  if (addresses.every((address) => EmailAddress.safeParse(address).success)) {
    return [...earlier, ...addresses];
  }
  throw new InvalidArgumentError("Give plain addresses such as help@acme.example, or none.");
}
