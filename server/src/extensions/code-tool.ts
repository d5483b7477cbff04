import { untilAborted } from "@askshelf/agent";
import { ToolContract, type ToolRequest } from "@askshelf/protocol";
import type { Logger } from "pino";
import { z } from "zod";
import { faultsOfTool } from "../shop-tools/check-tool.ts";
import { describeIssues, type ShopTool, type ToolAttempt } from "../shop-tools/shop-tool.ts";
import { shortHash } from "../short-hash.ts";
import { type CodeTool, ToolRefusal } from "./define-tool.ts";

const Declaration = ToolContract.omit({ url: true, response: true }).extend({
  shops: z.array(z.string()).optional(),
});

/** A developer's tool as one of a shop's. Throws what is wrong with it. */
export function toShopTool(tool: CodeTool, log: Logger): ShopTool {
  const { input, output, run, ...written } = tool;
  if (typeof run !== "function") throw new Error("run: must be a function");
  if (!(output instanceof z.ZodType)) throw new Error("output: must be a schema of zod 4");
  const { data, error } = Declaration.safeParse({ ...written, ...describeInput(input) });
  if (error) throw new Error(describeIssues(error));
  const { changes, idempotent, retries, labels = {}, timeoutMs } = data;
  const [fault] = faultsOfTool({ ...data, labels });
  if (fault) throw new Error(fault);
  const isRepeatable = !changes || idempotent;
  if (retries && !isRepeatable) {
    throw new Error("retries: a change is run again only if idempotent is true");
  }

  return {
    ...data,
    revision: shortHash(JSON.stringify(data)),
    retries: retries ?? (isRepeatable ? 2 : 0),
    labels,
    response: z.toJSONSchema(output, { unrepresentable: "any" }),
    input,
    // The model, a case and the log all get JSON.
    output: output.transform((result) => JSON.parse(JSON.stringify(result ?? null))),
    run(request, stop) {
      const signal = AbortSignal.any([AbortSignal.timeout(timeoutMs), ...(stop ? [stop] : [])]);
      return attempt(tool, request, signal, log);
    },
  };
}

function describeInput(input: z.ZodObject): { parameters: object; labels: object } {
  if (!(input instanceof z.ZodObject)) throw new Error("input: must be a z.object() of zod 4");
  try {
    // A change's input is stored as JSON until it is confirmed, and then parsed again.
    z.toJSONSchema(input, { io: "output" });
  } catch {
    throw new Error("input: must parse to plain JSON, with no transform or date; convert in run");
  }
  const { $schema, properties = {}, ...rest } = z.toJSONSchema(input, { io: "input" });
  const parameters = { ...rest, properties: {} as Record<string, object> };
  const labels: Record<string, unknown> = {};
  for (const [name, field] of Object.entries(properties)) {
    const { label, ...schema } = field as Record<string, unknown>;
    parameters.properties[name] = schema;
    if (label) labels[name] = label;
  }
  return { parameters, labels };
}

async function attempt(
  tool: CodeTool,
  { input, tool: name, ...call }: ToolRequest,
  signal: AbortSignal,
  log: Logger,
): Promise<ToolAttempt> {
  try {
    const running = (async () => tool.run(input, { ...call, signal }))();
    return { ok: true, result: await untilAborted(running, signal) };
  } catch (err) {
    if (err instanceof ToolRefusal) {
      const refusal = err.message;
      return { ok: false, reason: "It refused.", refusal, mayRetry: false, mayHaveRun: false };
    }
    const failure = { ok: false, mayRetry: true, mayHaveRun: true } as const;
    if (signal.aborted) {
      return { ...failure, reason: "It did not answer in time.", kind: "timeout" };
    }
    log.error({ err, shop: call.shop, tool: name }, "A tool threw an error.");
    return { ...failure, reason: "It threw an error." };
  }
}
