import { pipeline } from "node:stream/promises";
import type { Command } from "commander";
import { exportCatalog } from "../catalog/export-catalog.ts";
import { addShopCommand, type ShopContext } from "./shop-command.ts";

export function addExportCommand(program: Command): void {
  addShopCommand(program, "export", "print every current product, a JSON line each", printProducts);
}

async function printProducts({ db, shop }: ShopContext): Promise<void> {
  await pipeline(exportCatalog(db, shop), toJsonLines, process.stdout).catch((error) => {
    // The reader has had enough, as `head` does.
    if (error.code !== "EPIPE") throw error;
  });
}

async function* toJsonLines(values: AsyncIterable<unknown>): AsyncGenerator<string> {
  for await (const value of values) yield `${JSON.stringify(value)}\n`;
}
