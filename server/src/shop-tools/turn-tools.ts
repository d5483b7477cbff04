import { randomUUID } from "node:crypto";
import { type Tool, ToolError, ToolFault, type ToolOutput } from "@askshelf/agent";
import { inLanguage, type Locale } from "@askshelf/protocol";
import { z } from "zod";
import { Refusal } from "../errors.ts";
import { proposer, readChangesTool } from "../proposals/turn-tools.ts";
import type { Services } from "../services.ts";
import type { Shop } from "../shops/shops.ts";
import { shortHash } from "../short-hash.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { attempt, shopTools } from "./call-tool.ts";
import type { ShopTool, ToolFailure } from "./shop-tool.ts";

/** The shopper whose turn it is. */
export interface Asker {
  visitor: Visitor;
  conversationId: string;
  messageId: string;
  /** The turn's language, for the shop's service. Default: the shop's. */
  locale?: Locale;
  /** Limits one who makes many anonymous visitors. */
  address?: string;
}

type Input = Record<string, unknown>;

const CONFIRMATION_NOTE = "Calling it changes nothing: the shopper gets a button to confirm.";
const FAULT_CODES = { timeout: "TOOL_TIMEOUT", invalid_result: "TOOL_INVALID_RESULT" } as const;

/** A shop's own tools, for one turn. Without an asker: only those that anyone may use to read. */
export async function toolsForTurn(
  services: Services,
  shop: Shop,
  asker?: Asker,
): Promise<Tool<unknown>[]> {
  const all = await shopTools(services, shop);
  const turnKey = randomUUID();
  const reading = (tool: ShopTool): Tool<unknown> =>
    forAgent(tool, (input, signal) =>
      read(services, shop, tool, input, { asker, turnKey, signal }),
    );
  if (!asker) return all.filter((tool) => !tool.changes && !tool.needsSignIn).map(reading);

  const propose = proposer(services.db, asker);
  const changing = (tool: ShopTool): Tool<unknown> => ({
    ...forAgent(tool, (input) => propose(tool, input)),
    description: `${tool.description} ${CONFIRMATION_NOTE}`,
    timeoutMs: 2500,
    retries: 0,
  });
  return [
    ...all.map((tool) => (tool.changes ? changing(tool) : reading(tool))),
    ...(all.some(({ changes }) => changes) ? [readChangesTool(services, asker)] : []),
  ];
}

function forAgent(
  tool: ShopTool,
  run: (input: Input, signal: AbortSignal) => Promise<ToolOutput>,
): Tool<unknown> {
  const { name, description, parameters, purpose, input, timeoutMs, retries, fallback } = tool;
  return {
    ...{ name, description, parameters, purpose, input, timeoutMs, retries, fallback },
    title: { en: inLanguage(tool.title, "en"), zh: inLanguage(tool.title, "zh") },
    // `attempt` has validated it.
    output: z.unknown(),
    permission: tool.needsSignIn ? "signed_in" : "anyone",
    run: (given, _, signal) => run(given as Input, signal),
  };
}

async function read(
  services: Services,
  shop: Shop,
  tool: ShopTool,
  input: Input,
  { asker, turnKey, signal }: { asker?: Asker; turnKey: string; signal: AbortSignal },
): Promise<ToolOutput> {
  if (asker) await countCall(services, asker);
  const outcome = await attempt(services, shop, tool, input, {
    identity: asker?.visitor.identity ?? null,
    locale: asker?.locale,
    // A turn makes no call twice, so only its attempts share this.
    idempotencyKey: shortHash(JSON.stringify([turnKey, tool.name, input])),
    signal,
  });
  if (outcome.ok) return { result: outcome.result, isRecord: true };
  throw errorOf(outcome);
}

async function countCall({ db, limiter }: Services, { visitor, address }: Asker): Promise<void> {
  try {
    await limiter.count(db, {
      toolCallsPerVisitor: visitor.id,
      ...(address && { toolCallsPerAddress: address }),
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new ToolError("TOOL_RATE_LIMITED", "Too many lookups. Ask the shopper to wait a minute.");
  }
}

function errorOf({ refusal, reason, kind, mayRetry }: ToolFailure): Error {
  if (refusal) return new ToolError("TOOL_REFUSED", refusal);
  return new ToolFault(kind ? FAULT_CODES[kind] : "TOOL_FAILED", reason, mayRetry);
}
