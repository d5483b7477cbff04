import type { Condition, OutsideAction } from "../workflows/registry.ts";
import type { CodeTool } from "./define-tool.ts";

/** What a developer adds in code. */
export interface Extensions {
  /** From `defineTool`. */
  tools?: CodeTool[];
  /** From `defineCondition`. */
  conditions?: Condition[];
  /** From `defineAction`. */
  actions?: OutsideAction[];
}
