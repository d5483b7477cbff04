import type { Command } from "commander";
import type { Services } from "../services.ts";
import { getShop, type Shop } from "../shops/shops.ts";
import { withServices } from "./with-services.ts";

export interface ShopContext extends Services {
  shop: Shop;
}

/**
 * Adds a command that works on the shop in `--shop`. `action` gets its arguments, then its options.
 */
export function addShopCommand<Arguments extends unknown[]>(
  parent: Command,
  usage: string,
  description: string,
  action: (context: ShopContext, ...args: Arguments) => Promise<void>,
): Command {
  const command = parent.command(usage).description(description);
  return command.requiredOption("--shop <shop>", "the shop's id").action((...args) =>
    withServices(async (services) => {
      const shop = await getShop(services.db, command.opts().shop);
      await action({ ...services, shop }, ...(args as Arguments));
    }),
  );
}

export function printLines(lines: string[], whenEmpty: string): void {
  console.log(lines.join("\n") || whenEmpty);
}
