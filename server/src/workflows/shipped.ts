import { readFileSync } from "node:fs";
import { Workflow } from "@askshelf/protocol";
import { parse } from "yaml";
import { packagePath } from "../paths.ts";

let shipped: { yaml: string; definition: Workflow } | undefined;

/** Every shop has it, and stores it as its first version when it is first needed. */
export function shippedWorkflow(): { yaml: string; definition: Workflow } {
  if (!shipped) {
    const yaml = readFileSync(packagePath("server/src/workflows/complaint.yaml"), "utf8");
    shipped = { yaml, definition: Workflow.parse(parse(yaml)) };
  }
  return shipped;
}
