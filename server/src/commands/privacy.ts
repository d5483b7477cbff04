import { type Command, Option } from "commander";
import { sql } from "../database/database.ts";
import { SetupError } from "../errors.ts";
import { eraseShopper } from "../privacy/erase-shopper.ts";
import { countLapsed, getKeepDays, setKeepDays } from "../privacy/retention.ts";
import { rebuildProfile } from "../profiles/change-profile.ts";
import { findDamagedProfiles } from "../profiles/profile-rows.ts";
import { confirm } from "./confirm.ts";
import { counted } from "./counted.ts";
import { addShopCommand, type ShopContext } from "./shop-command.ts";
import { withServices } from "./with-services.ts";

const RUN_AGAIN = "If that is right, run it again with --yes.";

export function addPrivacyCommands(program: Command): void {
  addShopCommand(
    program,
    "retention [days]",
    'show or set how long silent conversations are kept: a number of days, or "forever"',
    retention,
  ).option("--yes", "do not ask");

  const profiles = program.command("profiles").description("look after shoppers' profiles");
  profiles
    .command("repair")
    .description("rebuild missing or damaged profiles from the stored messages")
    .action(repair);
  addShopCommand(
    profiles,
    "erase <subject>",
    "erase all that is stored about the signed-in shopper with this id or username",
    erase,
  )
    .addOption(new Option("--issuer <issuer>", "whose name it is").choices(["shop", "account"]))
    .option("--yes", "do not ask");
}

async function retention(
  { db, shop }: ShopContext,
  given: string | undefined,
  { yes }: { yes?: boolean },
): Promise<void> {
  if (given !== undefined) {
    const days = parseDays(given);
    const lapsed = days === null ? 0 : await countLapsed(db, shop.id, days);
    if (lapsed > 0 && !yes) {
      await confirm(
        `This deletes ${counted(lapsed, "older conversation")} for good.`,
        "Go on?",
        RUN_AGAIN,
      );
    }
    await setKeepDays(db, shop.id, days);
  }
  const days = await getKeepDays(db, shop.id);
  console.log(
    days === null
      ? "Conversations are kept until their shopper erases them."
      : `A conversation is deleted ${counted(days, "day")} after its last message.`,
  );
}

function parseDays(text: string): number | null {
  if (text.toLowerCase() === "forever") return null;
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
  throw new SetupError(`Give a number of days from 1 to 9999, or "forever", not "${text}".`);
}

function repair(): Promise<void> {
  return withServices(async ({ db }) => {
    const damaged = await findDamagedProfiles(db);
    for (const visitorId of damaged) await rebuildProfile(db, visitorId);
    console.log(
      damaged.length > 0
        ? `Rebuilt ${counted(damaged.length, "profile")}.`
        : "Every profile is whole.",
    );
  });
}

async function erase(
  context: ShopContext,
  subject: string,
  { issuer, yes }: { issuer?: string; yes?: boolean },
): Promise<void> {
  const [person, namesake] = await context.db.query<{ id: string }>(sql`
    select id from visitors
    where shop_id = ${context.shop.id} and subject = ${subject}
      and issuer = coalesce(${issuer}, issuer)`);
  if (!person) throw new SetupError(`Nothing is stored about "${subject}".`);
  if (namesake) {
    throw new SetupError(
      `"${subject}" is both an id of your own sign-in and a shopper account. ` +
        "Add --issuer shop or --issuer account.",
    );
  }
  if (!yes) {
    await confirm(
      `This deletes the conversations and profile of "${subject}" for good.`,
      "Erase them?",
      RUN_AGAIN,
    );
  }
  await eraseShopper(context, person.id);
  console.log(`Erased "${subject}".`);
}
