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
import { spendByDay } from "../spend/report.ts";
import { addShopCommand, printLines, type ShopContext } from "./shop-command.ts";

export function addChannelCommands(program: Command): void {
  const channel = program.command("channel").description("what answers a shop, and its daily cap");
  addShopCommand(channel, "show", "show the channel and the cap", show);
  addShopCommand(channel, "use <channel>", "switch to production, fallback or offline", use);
  addShopCommand(channel, "rollback", "return to the previous channel", rollBack);
  addShopCommand(channel, "cap <tokens>", "set how many tokens the shop may use a day", cap);
  addShopCommand(program, "spend", "tokens and cost of the last 30 days", spend);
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

async function show({ db, settings, shop }: ShopContext): Promise<void> {
  const { channel, dailyTokens } = await getChoice(db, shop.id);
  const model = settingsOf(settings, channel)?.model ?? "no model";
  console.log(`${shop.id} uses ${channel} (${model}), up to ${grouped(dailyTokens)} tokens a day.`);
}

async function use(context: ShopContext, name: string): Promise<void> {
  const channel = parseChannel(name);
  requireConfigured(context, channel);
  await setChoice(context.db, context.shop.id, { channel });
  await show(context);
}

async function rollBack(context: ShopContext): Promise<void> {
  await rollBackChoice(context.db, context.shop.id);
  await show(context);
}

async function cap(context: ShopContext, tokens: string): Promise<void> {
  const dailyTokens = parseTokens(tokens);
  await setChoice(context.db, context.shop.id, { dailyTokens });
  await show(context);
  if (dailyTokens < 100_000) {
    console.log("A visitor gets a twentieth of that, too little for a chat.");
  }
}

async function spend({ db, shop }: ShopContext): Promise<void> {
  const lines = (await spendByDay(db, shop.id)).map(
    ({ day, calls, inputTokens, cachedTokens, outputTokens, cost }) =>
      `${day}  ${grouped(calls)} calls, ${grouped(inputTokens)} tokens in ` +
      `(${grouped(cachedTokens)} cached), ${grouped(outputTokens)} out, ` +
      `cost ${cost?.toFixed(4) ?? "unknown"}`,
  );
  printLines(lines, "No model has been called in the last 30 days.");
}

function grouped(count: number): string {
  return count.toLocaleString("en");
}
