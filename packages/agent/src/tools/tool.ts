import type { Product, Source } from "@askshelf/protocol";
import { z } from "zod";
import type { ToolDescription } from "../channels/channel.ts";

export interface ToolOutput<Result = unknown> {
  /** For the model, as JSON. */
  result: Result;
  /** The stored products behind the result. A reply may state their facts. */
  products?: Product[];
  /** The documents' passages behind the result, best first. A reply may state them too. */
  passages?: (Source & { text: string })[];
  /** The shopper's own earlier words behind the result. A reply may repeat them. */
  shopperTexts?: string[];
  /** Set if `result` is the shop's own data, such as an order. A reply may state it. */
  isRecord?: boolean;
  /** What other tools have returned, which the result reports. A reply may state that too. */
  records?: { tool: string; data: unknown }[];
  /** Puts this case's status, or this change to confirm, under the reply. */
  caseId?: string;
  proposalId?: string;
  /** For the shopper. They replace any cards chosen earlier in the turn. */
  cards?: Product[];
  /** The cards stand side by side. */
  comparison?: boolean;
  /** Puts the "talk to a person" button under the reply. */
  offersPerson?: boolean;
}

export type Permission = "anyone" | "signed_in";

export interface ToolContract<Input, Result, Context>
  extends Pick<ToolDescription, "purpose" | "title"> {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  output: z.ZodType<Result>;
  /** Of each attempt. Default: 2.5 s. */
  timeoutMs?: number;
  /** Default: 2. Set 0 for anything that is not safe to repeat. */
  retries?: number;
  /** Default: anyone. */
  permission?: Permission;
  /** What the model is told beside the error when every attempt has failed. It is never a fact. */
  fallback?: string;
  run(input: Input, context: Context, signal: AbortSignal): Promise<ToolOutput<Result>>;
}

export type Tool<Context> = ToolDescription &
  Required<Omit<ToolContract<unknown, unknown, Context>, "fallback" | "purpose" | "title">> & {
    fallback?: string;
  };

export type ToolErrorCode =
  | "TOOL_UNKNOWN"
  | "TOOL_INVALID_PARAM"
  | "TOOL_PERMISSION_DENIED"
  | "TOOL_REPEATED"
  | "TOOL_RATE_LIMITED"
  | "TOOL_REFUSED"
  | "TOOL_TIMEOUT"
  | "TOOL_INVALID_RESULT"
  | "TOOL_RESULT_TOO_LONG"
  | "TOOL_FAILED";

/** A failure whose message is written for the model. It is not retried. */
export class ToolError extends Error {
  constructor(
    readonly code: ToolErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** A failure whose message is written for the log. The model gets its code and the fallback. */
export class ToolFault extends Error {
  constructor(
    readonly code: ToolErrorCode,
    message: string,
    readonly mayRetry: boolean,
  ) {
    super(message);
  }
}

export function defineTool<Input, Result, Context>(
  contract: ToolContract<Input, Result, Context>,
): Tool<Context> {
  const parameters = z.toJSONSchema(contract.input, { io: "input" });
  return { timeoutMs: 2500, retries: 2, permission: "anyone", ...contract, parameters };
}
