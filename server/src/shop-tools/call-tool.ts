import type { Identity, Locale } from "@askshelf/protocol";
import { withCodeTools } from "../extensions/shop-clashes.ts";
import type { Services } from "../services.ts";
import type { Shop } from "../shops/shops.ts";
import { describeIssues, type ShopTool, type ToolAttempt, type ToolFailure } from "./shop-tool.ts";
import { noSuchTool } from "./tool-rows.ts";

export type { ShopTool, ToolAttempt };

export interface CallOptions {
  identity: Identity | null;
  /** The same for every attempt at one call. It becomes a header, so keep it to plain ASCII. */
  idempotencyKey: string;
  /** Default: the shop's. */
  locale?: Locale;
  signal?: AbortSignal;
}

export async function shopTools(services: Services, shop: Shop): Promise<ShopTool[]> {
  return withCodeTools(services.codeTools, shop.id, await services.tools.of(shop));
}

/**
 * One validated attempt, which never rejects. Whether a change is wanted is the caller's to know.
 */
export async function callTool(
  services: Services,
  shop: Shop,
  name: string,
  input: unknown,
  options: CallOptions,
): Promise<ToolAttempt> {
  let tools: ShopTool[];
  try {
    tools = await shopTools(services, shop);
  } catch (err) {
    services.log.error({ err, shop: shop.id }, "A shop's tools could not be read.");
    return { ...unsent("The shop's tools could not be read."), mayRetry: true };
  }
  const tool = tools.find((one) => one.name === name);
  return tool ? attempt(services, shop, tool, input, options) : unsent(noSuchTool(name).message);
}

/** `callTool`, for a caller that holds the tool and must get that very revision. */
export async function attempt(
  { log }: Services,
  shop: Shop,
  tool: ShopTool,
  given: unknown,
  { identity, idempotencyKey, locale = shop.locale, signal }: CallOptions,
): Promise<ToolAttempt> {
  if (tool.needsSignIn && !identity) return unsent("The tool needs a signed-in shopper.");
  try {
    const { data: input, error } = tool.input.safeParse(given);
    if (error) return unsent(`The input does not fit the parameters: ${describeIssues(error)}.`);

    const request = { tool: tool.name, shop: shop.id, input, identity, locale, idempotencyKey };
    const outcome = await tool.run(request, signal);
    if (outcome.ok) return validated(tool, outcome.result);
    const isSafe = !tool.changes || tool.idempotent || !outcome.mayHaveRun;
    return { ...outcome, mayRetry: outcome.mayRetry && isSafe };
  } catch (err) {
    log.error({ err, shop: shop.id, tool: tool.name }, "A shop's tool failed.");
    return { ok: false, reason: "The tool failed.", mayRetry: false, mayHaveRun: true };
  }
}

function validated(tool: ShopTool, answer: unknown): ToolAttempt {
  const { data: result, error } = tool.output.safeParse(answer);
  if (!error) return { ok: true, result };
  const reason = `Its answer does not fit the response schema: ${describeIssues(error)}.`;
  return { ok: false, reason, kind: "invalid_result", mayRetry: false, mayHaveRun: true };
}

function unsent(reason: string): ToolFailure {
  return { ok: false, reason, mayRetry: false, mayHaveRun: false };
}
