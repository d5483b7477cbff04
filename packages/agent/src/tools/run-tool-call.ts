import { z } from "zod";
import type { ToolCall } from "../chat.ts";
import { withinTime } from "../until-aborted.ts";
import {
  type Permission,
  type Tool,
  ToolError,
  type ToolErrorCode,
  ToolFault,
  type ToolOutput,
} from "./tool.ts";

/** Only an outcome marked "executed" can back a statement. */
export type ToolOutcome =
  | ({ origin: "executed" } & ToolOutput)
  | { origin: "error"; code: ToolErrorCode; result: unknown; cause?: unknown };

export interface ToolScope<Context> {
  tools: Tool<Context>[];
  toolContext: Context;
  /** Default: only what anyone may do. */
  permissions?: Permission[];
  signal: AbortSignal;
}

const NO_GUESSING = "Say that the lookup failed. Do not guess the cause or the answer.";

/**
 * Never rejects: whatever goes wrong, the call has one result.
 * `made` holds the turn's calls so far.
 */
export async function runToolCall<Context>(
  call: ToolCall,
  scope: ToolScope<Context>,
  made: Set<string>,
): Promise<ToolOutcome> {
  const tool = scope.tools.find(({ name }) => name === call.name);
  if (!tool) {
    const names = scope.tools.map(({ name }) => name).join(", ");
    return failure("TOOL_UNKNOWN", `There is no such tool. The tools are: ${names}.`);
  }
  if (tool.permission !== "anyone" && !scope.permissions?.includes(tool.permission)) {
    return failure("TOOL_PERMISSION_DENIED", "The shopper must be signed in for this.");
  }
  const input = tool.input.safeParse(parseJson(call.arguments));
  if (!input.success) return failure("TOOL_INVALID_PARAM", z.prettifyError(input.error));

  // Parsing has put the fields in the schema's order, so equal calls give equal text.
  const signature = JSON.stringify([tool.name, input.data]);
  if (made.has(signature)) {
    return failure("TOOL_REPEATED", "You have made this very call already. Use its result.");
  }
  made.add(signature);
  return execute(tool, input.data, scope);
}

async function execute<Context>(
  tool: Tool<Context>,
  input: unknown,
  { toolContext, signal }: ToolScope<Context>,
): Promise<ToolOutcome> {
  const advice = [NO_GUESSING, tool.fallback].filter(Boolean).join(" ");
  for (let retriesLeft = tool.retries; ; retriesLeft--) {
    try {
      const output = await withinTime(tool.timeoutMs, signal, (attempt) =>
        tool.run(input, toolContext, attempt),
      );
      const { error } = tool.output.safeParse(output.result);
      return error
        ? failure("TOOL_INVALID_RESULT", advice, error)
        : { origin: "executed", ...output };
    } catch (error) {
      if (error instanceof ToolError) return failure(error.code, error.message);
      const fault = error instanceof ToolFault ? error : undefined;
      if (retriesLeft > 0 && !signal.aborted && fault?.mayRetry !== false) continue;
      if (fault) return failure(fault.code, advice, fault);
      const isLate = signal.aborted || (error as Error).name === "TimeoutError";
      return failure(isLate ? "TOOL_TIMEOUT" : "TOOL_FAILED", advice, error);
    }
  }
}

/** `cause` is for the log. The model never sees it. */
export function failure(code: ToolErrorCode, message: string, cause?: unknown): ToolOutcome {
  return { origin: "error", code, result: { error: { code, message } }, cause };
}

/** Broken JSON stays a string, which no tool's schema takes. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
