import type { WorkflowFault } from "@askshelf/sdk/staff";
import { useRef } from "preact/hooks";
import { locale, staff, useData, useSettled, useShop } from "../../../kit/index.ts";
import { t } from "./strings.ts";

export interface Check {
  /** While a check is under way, those of the one before. */
  faults: WorkflowFault[];
  isCurrent: boolean;
  error?: unknown;
  retry(): unknown;
}

/** Has the server check the text whenever the typing pauses. */
export function useCheck(name: string, text: string): Check {
  const shop = useShop().id;
  const yaml = useSettled(text);
  const query = { locale: locale.value };
  const { value, error, reload } = useData(
    async (options) => {
      const { workflow, faults } = await staff.call(
        "POST /shops/:shop/workflow-checks",
        { shop, query, body: { yaml } },
        options,
      );
      if (!workflow || workflow.name === name) return faults;
      // Published under another name, it would replace another workflow.
      const line = yaml.split("\n").findIndex((one) => one.startsWith("name:")) + 1 || 1;
      return [{ line, path: ["name"], message: t.keepName(name) }, ...faults];
    },
    [yaml, query],
  );
  const faults = useRef<WorkflowFault[]>([]);
  if (value) faults.current = value;
  return {
    faults: faults.current,
    isCurrent: Boolean(value) && yaml === text,
    error,
    retry: reload,
  };
}
