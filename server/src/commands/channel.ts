import { ChannelChoice, ChannelName } from "@askshelf/protocol";
import type { Command } from "commander";
import {
  getChoice,
  requireConfigured,
  rollBackChoice,
  setChoice,
  settingsOf,
} from "../channels/channels.ts";
import { SetupError } from "../errors.ts";
import { grouped } from "./counted.ts";
import { describeCap } from "./describe-cap.ts";
import { addShopCommand, type ShopContext } from "./shop-command.ts";

export function addChannelCommands(program: Command): void {
  const channel = program.command("channel").description("what answers a shop, and its daily cap");
  addShopCommand(channel, "show", "show the channel, and how much of the cap is used", show);
  addShopCommand(channel, "use <channel>", "switch to production, fallback or offline", use);
  addShopCommand(
    channel,
    "rollback",
    "undo the last switch; a second rollback redoes it",
    rollBack,
  );
  addShopCommand(channel, "cap <tokens>", "set how many tokens the shop may use a day", cap);
}

export function parseChannel(text: string): ChannelName {
  const name = ChannelName.safeParse(text.toLowerCase()).data;
  if (!name) throw new SetupError("A channel is production, fallback or offline.");
  return name;
}

export function parseTokens(text: string): number {
  const tokens = ChannelChoice.shape.dailyTokens.safeParse(
    Number(text.replace(/[,_]/g, "") || "x"),
  ).data;
  if (tokens === undefined) throw new SetupError("Give tokens as a whole number, such as 500000.");
  return tokens;
}

async function show(context: ShopContext): Promise<void> {
  const { db, settings, shop } = context;
  const { channel, dailyTokens } = await getChoice(db, shop.id);
  const model = settingsOf(settings, channel)?.model ?? "no model";
  console.log(`${shop.id} uses ${channel} (${model}), up to ${grouped(dailyTokens)} tokens a day.`);
  console.log((await describeCap(context, { id: shop.id, dailyTokens })).text);
}

async function use(context: ShopContext, name: string): Promise<void> {
  const { db, shop } = context;
  const channel = parseChannel(name);
  requireConfigured(context, channel);
  await setChoice(db, shop.id, { channel });
  const isSame = channel === shop.channel;
  console.log(isSame ? "Nothing changed." : `Switched from ${shop.channel} to ${channel}.`);
  await show(context);
}

async function rollBack(context: ShopContext): Promise<void> {
  const { channel, previous } = await rollBackChoice(context, context.shop.id);
  console.log(
    `Switched from ${previous} back to ${channel}. Another rollback returns to ${previous}.`,
  );
  await show(context);
}

async function cap(context: ShopContext, tokens: string): Promise<void> {
  await setChoice(context.db, context.shop.id, { dailyTokens: parseTokens(tokens) });
  await show(context);
}
