import type { Product, Source } from "@askshelf/protocol";
import { z } from "zod";
import type { ToolDescription } from "../channels/channel.ts";

export interface ToolOutput {
  /** For the model, as JSON. */
  result: unknown;
  /** The stored products behind the result. */
  products?: Product[];
  /** The documents behind the result, best first. */
  sources?: Source[];
  /** For the shopper. They replace any cards chosen earlier in the turn. */
  cards?: Product[];
}

export interface Tool<Context> extends ToolDescription {
  /** Validates the arguments, then runs. */
  call(args: unknown, context: Context): Promise<ToolOutput>;
}

export type ToolErrorCode = "TOOL_UNKNOWN" | "TOOL_INVALID_PARAM" | "TOOL_TIMEOUT" | "TOOL_FAILED";

/** A failure whose message is written for the model. */
export class ToolError extends Error {
  constructor(
    readonly code: ToolErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export function defineTool<Input, Context>(contract: {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  run(input: Input, context: Context): Promise<ToolOutput>;
}): Tool<Context> {
  // Some providers refuse a schema that has these keywords.
  const { $schema: _, ...parameters } = z.toJSONSchema(contract.input, { io: "input" });
  return {
    name: contract.name,
    description: contract.description,
    parameters,
    async call(args, context) {
      const input = contract.input.safeParse(args);
      if (!input.success) throw new ToolError("TOOL_INVALID_PARAM", z.prettifyError(input.error));
      return contract.run(input.data, context);
    },
  };
}
