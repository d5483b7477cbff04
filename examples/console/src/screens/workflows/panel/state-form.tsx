import type { WorkflowState } from "@askshelf/sdk/staff";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Checkbox, Form } from "../../../kit/index.ts";
import { useEditor } from "../editor/context.ts";
import { addTransition, removeState, renameState } from "../file/edits.ts";
import { leaves } from "../file/read.ts";
import { NameField } from "../name-field.tsx";
import { t as shared } from "../strings.ts";
import { DurationField, LabelField, StateChoice, TriggerField } from "./inputs.tsx";
import { FaultsAt, FormHeading, Group } from "./parts.tsx";
import { t } from "./strings.ts";
import { TransitionList } from "./transition-list.tsx";
import { Uses } from "./uses.tsx";

interface Props {
  name: string;
  state: WorkflowState;
}

export function StateForm({ name, state }: Props): VNode {
  const { workflow, set } = useEditor();
  const path = ["states", name];
  return (
    <>
      <FormHeading
        title={t.state(name)}
        removal={t.deleteState}
        remove={(doc) => removeState(doc, workflow, name)}
      />
      <FaultsAt path={path} />
      <LabelField
        label={t.label}
        hint={t.labelHint}
        value={state.label}
        onChange={(value) => set([...path, "label"], value ?? "")}
      />
      <Rename name={name} />
      <Checkbox
        label={t.final}
        value={state.final}
        onChange={(isFinal) => set([...path, "final"], isFinal || undefined)}
      />
      <Uses kind="action" title={t.entryActions} path={[...path, "entry"]} uses={state.entry} />
      {(!state.final || state.timeout) && <Timeout name={name} state={state} />}
      {!state.final && <WaysOut name={name} />}
    </>
  );
}

function Rename({ name }: { name: string }): VNode {
  const { workflow, edit, select } = useEditor();
  const [next, setNext] = useState(name);

  function rename(): void {
    if (next === name) return;
    if (Object.hasOwn(workflow.states, next)) throw new Error(shared.taken(next));
    edit((doc) => renameState(doc, workflow, name, next));
    select(["states", next]);
  }

  return (
    <Form inline submit={t.rename} onSubmit={rename}>
      <NameField title={shared.nameHint} value={next} onChange={setNext} />
    </Form>
  );
}

function Timeout({ name, state: { timeout } }: Props): VNode {
  const { workflow, set } = useEditor();
  const path = ["states", name, "timeout"];
  const wayOut = workflow.transitions.find(
    (one) => leaves(workflow, one, name) && !one.when.length,
  );
  const first = { after: "24h", trigger: wayOut?.trigger ?? "stalled" };
  return (
    <>
      <Group title={t.timeout}>
        <Checkbox
          label={t.hasTimeout}
          value={Boolean(timeout)}
          onChange={(isOn) => set(path, isOn ? first : undefined)}
        />
        {timeout && (
          <>
            <DurationField
              label={t.after}
              value={timeout.after}
              onChange={(value) => set([...path, "after"], value)}
            />
            <TriggerField
              label={t.fire}
              value={timeout.trigger}
              onChange={(value) => set([...path, "trigger"], value)}
            />
          </>
        )}
      </Group>
      {timeout && (
        <Uses
          kind="action"
          title={t.timeoutActions}
          path={[...path, "actions"]}
          uses={timeout.actions}
        />
      )}
    </>
  );
}

function WaysOut({ name }: { name: string }): VNode {
  const { workflow, edit, select } = useEditor();
  const [target, setTarget] = useState("");

  function add(): void {
    if (!target) throw new Error(t.chooseTarget);
    edit((doc) => addTransition(doc, workflow, name, target));
    select(["transitions", workflow.transitions.length]);
  }

  return (
    <Group title={t.waysOut}>
      <TransitionList only={(one) => leaves(workflow, one, name)} />
      <Form inline submit={t.addTransition} onSubmit={add}>
        <StateChoice label={t.newTransitionTo} value={target} onChange={setTarget} />
      </Form>
    </Group>
  );
}
