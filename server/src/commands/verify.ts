import type { Command } from "commander";
import { channelsOf } from "../channels/channels.ts";
import { SetupError } from "../errors.ts";
import { askTrialQuestion, checkServing } from "../health/trial-question.ts";
import { getShop, listShops } from "../shops/shops.ts";
import { withServices } from "./with-services.ts";

interface Options {
  shop?: string;
  wait: number;
  allowOffline?: boolean;
}

export function addVerifyCommand(program: Command): void {
  program
    .command("verify")
    .description(
      "ask the running server a question as a shopper would, and fail if it cannot answer",
    )
    .option("--shop <shop>", "the shop to ask (default: the first that has a catalog)")
    .option("--wait <seconds>", "how long the server may take to be ready", parseSeconds, 60)
    .option("--allow-offline", "pass if the offline channel stands in for the shop's model")
    .action(verify);
}

function verify({ shop: id, wait, allowOffline }: Options): Promise<void> {
  return withServices(async (services) => {
    await checkServing(services, wait);
    const shops = id ? [await getShop(services.db, id)] : await listShops(services.db);
    const shop = shops.find(({ catalogVersion }) => catalogVersion > 0) ?? shops[0];
    if (!shop) return console.log("The server is ready. It has no shop to ask yet.");

    const { channel } = await askTrialQuestion(services, shop);
    if (channel === "offline" && channelsOf(services, shop).length > 1 && !allowOffline) {
      throw new SetupError('No model answered, only the offline channel; try "askshelf doctor".');
    }
    console.log(`The shop "${shop.id}" answered on the ${channel} channel.`);
  });
}

function parseSeconds(text: string): number {
  if (!/^\d+$/.test(text)) throw new SetupError("--wait must be a whole number of seconds.");
  return Number(text);
}
