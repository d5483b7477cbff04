import { Position } from "@xyflow/react";
import { Asterisk, CircleAlert, Clock, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useEditor } from "../editor/context.ts";
import { say } from "../words.ts";
import { classes, Handle } from "./flow.ts";
import { t } from "./strings.ts";

interface Props {
  id: string;
  data: { isLit: boolean };
  selected: boolean;
  isConnectable: boolean;
}

export function StateNode({ id, data, selected, isConnectable }: Props): VNode | null {
  const { workflow, live, faultsAt, select, selection } = useEditor();
  const state = workflow.states[id];
  if (!state) return null;
  const faulty = faultsAt(["states", id]).length > 0;
  const count = live.get(id);
  const fromAnywhere = [...workflow.transitions.entries()].filter(
    ([, { from, to }]) => from === "*" && to === id,
  );

  return (
    <div
      class={classes({ "flow-state": true, final: state.final, selected, faulty, lit: data.isLit })}
    >
      <div class="flow-tags">
        {id === workflow.initial && <span class="badge tone-success">{t.initial}</span>}
        {id === workflow.review && <span class="badge tone-warning">{t.review}</span>}
        {state.final && <span class="badge tone-neutral">{t.final}</span>}
        {faulty && (
          <span class="badge tone-danger">
            <CircleAlert aria-hidden="true" />
            {t.fault}
          </span>
        )}
        {Boolean(count) && <span class="badge flow-count">{t.live(count ?? 0)}</span>}
      </div>
      <strong>{say(state.label) || id}</strong>
      {state.timeout && (
        <small>
          <Clock aria-hidden="true" />
          <span>
            {state.timeout.after} → {state.timeout.trigger}
          </span>
        </small>
      )}
      <div class="flow-anywhere">
        {fromAnywhere.map(([index, { trigger }]) => (
          <button
            key={index}
            type="button"
            tabIndex={-1}
            class={classes({
              "flow-trigger nodrag": true,
              selected: selection[1] === index,
              faulty: faultsAt(["transitions", index]).length,
            })}
            onClick={(event) => {
              event.stopPropagation();
              select(["transitions", index]);
            }}
          >
            <Asterisk aria-hidden="true" />
            <span>{t.fromAnywhere(trigger)}</span>
          </button>
        ))}
      </div>
      <Handle type="target" position={Position.Top} isConnectable={false} />
      <Handle
        type="source"
        position={Position.Right}
        isConnectable={isConnectable}
        title={t.drawHint}
      >
        <Plus aria-hidden="true" />
      </Handle>
    </div>
  );
}
