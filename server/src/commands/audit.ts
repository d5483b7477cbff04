import type { AuditEntry } from "@askshelf/protocol";
import type { Command } from "commander";
import { SetupError } from "../errors.ts";
import { listAuditEntries } from "../staff/audit.ts";
import { addShopCommand, printLines, type ShopContext } from "./shop-command.ts";

export function addAuditCommand(program: Command): void {
  addShopCommand(program, "audit", "what staff have changed, newest first", print)
    .option("--limit <number>", "how many entries", parseLimit, 50)
    .option("--json", "a JSON line each");
}

async function print(
  { db, shop }: ShopContext,
  { limit, json }: { limit: number; json?: boolean },
): Promise<void> {
  const entries = await listAuditEntries(db, shop.id, { limit });
  if (json) for (const entry of entries) console.log(JSON.stringify(entry));
  else printLines(entries.map(describe), "Staff have changed nothing yet.");
}

function describe({ at, actor, route, resource, status }: AuditEntry): string {
  const who = actor.kind === "user" ? actor.name : `key ${actor.id} ${actor.name}`.trim();
  // As JSON, so that an id cannot write lines of its own.
  const what = Object.keys(resource).length > 0 ? [JSON.stringify(resource)] : [];
  return [at, who, status ?? "---", route, ...what].join("  ");
}

function parseLimit(text: string): number {
  if (/^[1-9]\d{0,6}$/.test(text)) return Number(text);
  throw new SetupError("--limit must be a whole number from 1 to 9999999.");
}
