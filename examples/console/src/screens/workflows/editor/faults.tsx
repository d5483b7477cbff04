import type { WorkflowFault } from "@askshelf/sdk/staff";
import { CircleAlert, CircleCheck } from "lucide-preact";
import type { VNode } from "preact";
import { Button, common, describeError, Notice } from "../../../kit/index.ts";
import { t } from "./strings.ts";
import type { Check } from "./use-check.ts";

export function Faults({
  check,
  onPick,
}: {
  check: Check;
  onPick(fault: WorkflowFault): void;
}): VNode {
  const { faults, isCurrent, error, retry } = check;
  if (error) {
    return (
      <Notice
        tone="danger"
        action={
          <Button small onClick={retry}>
            {common.retry}
          </Button>
        }
      >
        {t.notChecked} {describeError(error)}
      </Notice>
    );
  }
  const Icon = faults.length ? CircleAlert : CircleCheck;
  const allClear = isCurrent ? t.noFaults : t.checking;
  return (
    <section
      class={faults.length ? "flow-faults tone-danger" : "flow-faults muted"}
      aria-label={t.faults}
    >
      <p class="row" role="status">
        <Icon aria-hidden="true" />
        {faults.length ? t.faultCount(faults.length) : allClear}
      </p>
      {faults.map((fault, i) => (
        <button key={i} type="button" onClick={() => onPick(fault)}>
          <strong>{t.line(fault.line)}</strong>
          <span>{fault.message}</span>
        </button>
      ))}
    </section>
  );
}
