import type { Transition } from "@askshelf/sdk/staff";
import type { VNode } from "preact";
import { Badge } from "../../../kit/index.ts";
import { useEditor } from "../editor/context.ts";
import { say } from "../words.ts";
import { t } from "./strings.ts";
import { describeUse } from "./uses.tsx";

/** In the file's order, which is the order that they are tried in. */
export function TransitionList({ only }: { only?(transition: Transition): boolean }): VNode {
  const { workflow, registry, selection, select, faultsAt } = useEditor();
  const listed = [...workflow.transitions.entries()].filter(([, one]) => only?.(one) ?? true);
  const statusOf = (state: string): string => say(workflow.states[state]?.label) || state;
  return (
    <div class="flow-list">
      {listed.map(([index, { trigger, from, to, when, after }]) => (
        <button
          key={index}
          type="button"
          aria-current={selection[1] === index}
          onClick={() => select(["transitions", index])}
        >
          <span class="row">
            <strong>{trigger}</strong>
            {faultsAt(["transitions", index]).length > 0 && <Badge tone="danger">{t.fault}</Badge>}
          </span>
          <small>
            {from === "*" ? t.anyState : [from].flat().map(statusOf).join(" / ")} → {statusOf(to)}
          </small>
          {when.length > 0 && (
            <small>{t.ifAll(when.map((use) => describeUse(registry, "condition", use)))}</small>
          )}
          {after.length > 0 && (
            <small>{t.thenAll(after.map((use) => describeUse(registry, "action", use)))}</small>
          )}
        </button>
      ))}
    </div>
  );
}
