import type { Command } from "commander";
import { getColumnMapping } from "../catalog/column-mapping.ts";
import { listVersions, restoreVersion } from "../catalog/versions.ts";
import { findFeed, removeFeed } from "../feeds/feeds.ts";
import { describeChanges } from "./import-report.ts";
import { addShopCommand, printLines, type ShopContext } from "./shop-command.ts";

export function addCatalogCommands(program: Command): void {
  const catalog = program.command("catalog").description("versions, columns and the feed");
  addShopCommand(catalog, "versions", "list the newest versions; the first is current", versions);
  addShopCommand(catalog, "restore <version>", "make an earlier version current again", restore);
  addShopCommand(catalog, "columns", "list the confirmed roles of columns", columns);
  addShopCommand(catalog, "feed", "show the scheduled feed", feed).option(
    "--stop",
    "stop reading it",
  );
}

async function versions({ db, shop }: ShopContext): Promise<void> {
  const lines = (await listVersions(db, shop.id)).map((row) =>
    [row.version, row.createdAt, describeChanges(row), `from ${row.source}`].join("  "),
  );
  printLines(lines, "Nothing has been imported yet.");
}

async function restore({ db, shop }: ShopContext, version: string): Promise<void> {
  const report = await restoreVersion(db, shop, Number(version));
  console.log(
    `Version ${version} is current again, as version ${report.version}: ` +
      `${describeChanges(report)}.`,
  );
  if (await findFeed(db, shop.id)) {
    console.log(
      'The feed\'s next read replaces it, unless you run "askshelf catalog feed --stop".',
    );
  }
}

async function columns({ db, shop }: ShopContext): Promise<void> {
  const roles = Object.entries(await getColumnMapping(db, shop.id));
  printLines(
    roles.map((pair) => pair.join("=")),
    "No roles have been set.",
  );
}

async function feed({ db, shop }: ShopContext, { stop }: { stop?: boolean }): Promise<void> {
  const feed = await findFeed(db, shop.id);
  if (!feed) return console.log("No feed is scheduled.");
  if (stop) {
    await removeFeed(db, shop.id);
    return console.log(`Stopped reading ${feed.url}.`);
  }
  console.log(`${feed.url}, every ${feed.everyMinutes} min. Next read: ${feed.nextReadAt}.`);
  if (feed.lastReadAt) {
    console.log(`Last read: ${feed.lastReadAt}. ${feed.lastError ?? "It worked."}`);
  }
}
