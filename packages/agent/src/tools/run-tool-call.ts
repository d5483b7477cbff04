import type { ToolCall } from "../chat.ts";
import { untilAborted } from "../until-aborted.ts";
import { type Tool, ToolError, type ToolErrorCode, type ToolOutput } from "./tool.ts";

export interface ToolOutcome extends ToolOutput {
  errorCode?: ToolErrorCode;
  /** For the log. The model never sees it. */
  cause?: unknown;
}

/** Never rejects: whatever goes wrong, the call has one result. */
export async function runToolCall<Context>(
  call: ToolCall,
  tools: Tool<Context>[],
  context: Context,
  signal: AbortSignal,
): Promise<ToolOutcome> {
  try {
    const tool = tools.find(({ name }) => name === call.name);
    if (!tool) {
      const names = tools.map(({ name }) => name).join(", ");
      throw new ToolError("TOOL_UNKNOWN", `There is no such tool. The tools are: ${names}.`);
    }
    return await untilAborted(tool.call(parseArguments(call), context), signal);
  } catch (error) {
    if (error instanceof ToolError) return failure(error.code, error.message);
    if (signal.aborted) return failure("TOOL_TIMEOUT", "The lookup ran out of time.");
    return { ...failure("TOOL_FAILED", "The lookup failed."), cause: error };
  }
}

export function failure(code: ToolErrorCode, message: string): ToolOutcome {
  return { errorCode: code, result: { error: { code, message } } };
}

function parseArguments(call: ToolCall): unknown {
  try {
    return JSON.parse(call.arguments);
  } catch {
    throw new ToolError("TOOL_INVALID_PARAM", "The arguments are not valid JSON.");
  }
}
