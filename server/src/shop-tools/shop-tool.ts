import type { Label, ToolPurpose, ToolRequest } from "@askshelf/protocol";
import type { z } from "zod";

export interface ToolFailure {
  ok: false;
  /** For the owner and the log. */
  reason: string;
  /** Another attempt could help, and is safe. */
  mayRetry: boolean;
  /** The service may have acted on the call. */
  mayHaveRun: boolean;
  /** The service's own words for the shopper. */
  refusal?: string;
  kind?: "timeout" | "invalid_result";
}

export type ToolAttempt = { ok: true; result: unknown } | ToolFailure;

/**
 * One of a shop's own tools, whatever runs it. Permission, confirmation and validation
 * lie around `run`, in `callTool` and `toolsForTurn`, so every kind of tool gets them.
 */
export interface ShopTool {
  name: string;
  /** Differs after any change of the contract, which voids the tool's proposals. */
  revision: string;
  /** Of a tool in code: the shops that have it. Default: all. */
  shops?: string[];
  title: Label;
  description: string;
  purpose?: ToolPurpose;
  changes: boolean;
  needsSignIn: boolean;
  idempotent: boolean;
  /** 0 for a change that is not idempotent. */
  retries: number;
  timeoutMs: number;
  fallback?: string;
  /** `input` as JSON Schema, for the model. */
  parameters: Record<string, unknown>;
  /** `output` as JSON Schema, for checking the fields that a workflow names. */
  response: Record<string, unknown>;
  labels: Record<string, Label>;
  input: z.ZodType<Record<string, unknown>>;
  /** What it parses to is all that goes on. */
  output: z.ZodType;
  /** One attempt. It must end when `timeoutMs` is over or the signal aborts. */
  run(request: ToolRequest, signal?: AbortSignal): Promise<ToolAttempt>;
}

export function describeIssues({ issues }: z.ZodError): string {
  const lines = issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join(".")}: ${message}` : message,
  );
  return lines.slice(0, 5).join("; ");
}
