import { pipeline } from "node:stream/promises";
import type { Command } from "commander";
import { exportCatalog } from "../catalog/export-catalog.ts";
import { getShop } from "../shops/shops.ts";
import { withServices } from "./with-services.ts";

export function addExportCommand(program: Command): void {
  program
    .command("export")
    .description("print every current product, a JSON line each")
    .requiredOption("--shop <shop>", "the shop's id")
    .action(({ shop }: { shop: string }) =>
      withServices(async ({ db }) => {
        const products = exportCatalog(db, await getShop(db, shop));
        await pipeline(products, toJsonLines, process.stdout).catch((error) => {
          // The reader has had enough, as `head` does.
          if (error.code !== "EPIPE") throw error;
        });
      }),
    );
}

async function* toJsonLines(values: AsyncIterable<unknown>): AsyncGenerator<string> {
  for await (const value of values) yield `${JSON.stringify(value)}\n`;
}
