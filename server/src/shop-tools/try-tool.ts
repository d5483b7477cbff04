import { randomUUID } from "node:crypto";
import type { ToolTrial, TrialOutcome } from "@askshelf/protocol";
import { Refusal } from "../errors.ts";
import type { Services } from "../services.ts";
import type { Shop } from "../shops/shops.ts";
import { attempt, shopTools } from "./call-tool.ts";
import { noSuchTool } from "./tool-rows.ts";

/** One real call, for the owner. */
export async function tryTool(
  services: Services,
  shop: Shop,
  name: string,
  { input, identity, locale, confirm }: ToolTrial,
): Promise<TrialOutcome> {
  const tool = (await shopTools(services, shop)).find((one) => one.name === name);
  if (!tool) throw noSuchTool(name);
  if (tool.changes && !confirm) {
    throw new Refusal("needs_confirmation", `Trying ${name} really makes its change.`);
  }
  const startedAt = Date.now();
  const options = { identity: identity ?? null, locale, idempotencyKey: randomUUID() };
  const outcome = await attempt(services, shop, tool, input, options);
  const milliseconds = Date.now() - startedAt;
  if (outcome.ok) return { ...outcome, milliseconds };
  const reason = [outcome.reason, outcome.refusal].filter(Boolean).join(" ");
  return { ok: false, reason, milliseconds };
}
