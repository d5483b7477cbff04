import type { DaySpend } from "@askshelf/protocol";
import type { Command } from "commander";
import { spendByDay } from "../spend/report.ts";
import { grouped } from "./counted.ts";
import { describeCap } from "./describe-cap.ts";
import { addShopCommand, printLines, type ShopContext } from "./shop-command.ts";

const ABOUT_COST =
  "Cost is tokens times the prices in ASKSHELF_CHAT_PRICES (or _FALLBACK_ and _JUDGE_), " +
  "in the currency of those prices. A call made with no prices set adds none.";

export function addSpendCommand(program: Command): void {
  addShopCommand(program, "spend", "tokens and cost of the last 30 days, and today's cap", spend);
}

async function spend(context: ShopContext): Promise<void> {
  const days = await spendByDay(context.db, context.shop.id);
  printLines(days.map(describeDay), "No model has been called in the last 30 days.");
  if (days.length > 0) console.log(`\n${ABOUT_COST}`);
  console.log((await describeCap(context, context.shop)).text);
}

function describeDay({
  day,
  calls,
  inputTokens,
  cachedTokens,
  outputTokens,
  cost,
}: DaySpend): string {
  return (
    `${day}  ${grouped(calls)} ${calls === 1 ? "call" : "calls"}, ${grouped(inputTokens)} tokens in ` +
    `(${grouped(cachedTokens)} cached), ${grouped(outputTokens)} out, ` +
    `cost ${cost?.toFixed(4) ?? "unknown"}`
  );
}
