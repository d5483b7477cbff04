import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Badge, Button, common, Dialog, Form, TextArea, TextField } from "../../../kit/index.ts";
import { freePlace, placesOf } from "../diagram/places.ts";
import { t as diagram } from "../diagram/strings.ts";
import { useEditor } from "../editor/context.ts";
import { addState, placeStates } from "../file/edits.ts";
import { NameField } from "../name-field.tsx";
import { t as shared } from "../strings.ts";
import { nameFor, say } from "../words.ts";
import { LabelField, StateChoice } from "./inputs.tsx";
import { FaultsAt, Group } from "./parts.tsx";
import { t } from "./strings.ts";
import { TransitionList } from "./transition-list.tsx";

/** The whole workflow, as lists that lead to everything in the diagram. */
export function Overview(): VNode {
  const { workflow, live, select, set, faultsAt } = useEditor();
  const [isAdding, setAdding] = useState(false);
  return (
    <>
      <div class="flow-title">
        <h2 tabIndex={-1}>{t.states}</h2>
        <Button small icon={Plus} onClick={() => setAdding(true)}>
          {t.addState}
        </Button>
      </div>
      {["title", "opens_when", "initial", "review"].map((key) => (
        <FaultsAt key={key} path={[key]} />
      ))}
      <div class="flow-list">
        {Object.entries(workflow.states).map(([name, { label }]) => (
          <button key={name} type="button" onClick={() => select(["states", name])}>
            <span class="row">
              <strong>{say(label) || name}</strong>
              {faultsAt(["states", name]).length > 0 && <Badge tone="danger">{t.fault}</Badge>}
              {Boolean(live.get(name)) && (
                <Badge tone="info">{diagram.live(live.get(name) ?? 0)}</Badge>
              )}
            </span>
            <small>{name}</small>
          </button>
        ))}
      </div>
      <Group title={t.transitions} hint={t.transitionsHint}>
        <TransitionList />
      </Group>
      <Group title={t.settings}>
        <LabelField
          label={shared.titleField}
          value={workflow.title}
          onChange={(value) => set(["title"], value ?? "")}
        />
        <StateChoice
          label={t.initial}
          value={workflow.initial}
          onChange={(value) => set(["initial"], value)}
        />
        <StateChoice
          label={t.review}
          value={workflow.review}
          onChange={(value) => set(["review"], value)}
        />
        <TextArea
          label={t.opensWhen}
          hint={t.opensWhenHint}
          value={workflow.opens_when ?? ""}
          onChange={(value) => set(["opens_when"], value || undefined)}
        />
      </Group>
      {isAdding && <NewState onClose={() => setAdding(false)} />}
    </>
  );
}

function NewState({ onClose }: { onClose(): void }): VNode {
  const { workflow, edit, select } = useEditor();
  const [label, setLabel] = useState("");
  const [typedName, setName] = useState<string>();
  const name = typedName ?? nameFor(label);

  function add(): void {
    if (Object.hasOwn(workflow.states, name)) throw new Error(shared.taken(name));
    const places = placesOf(workflow);
    edit((doc) => {
      addState(doc, name, label);
      placeStates(doc, { [name]: freePlace(places, places[workflow.initial]) });
    });
    select(["states", name]);
    onClose();
  }

  return (
    <Dialog title={t.addState} onClose={onClose}>
      <Form onSubmit={add} submit={common.add}>
        <TextField
          label={t.label}
          hint={t.labelHint}
          required
          maxLength={300}
          value={label}
          onChange={setLabel}
        />
        <NameField hint={shared.nameHint} value={name} onChange={setName} />
      </Form>
    </Dialog>
  );
}
