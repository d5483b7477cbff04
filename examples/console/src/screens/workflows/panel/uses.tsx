import type { ActionUse, ConditionUse, Registry, RegistryEntry } from "@askshelf/sdk/staff";
import { ArrowUp, Plus, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Checkbox, common, Dialog } from "../../../kit/index.ts";
import { useEditor } from "../editor/context.ts";
import { textOf } from "../file/read.ts";
import { append, type Path, swap } from "../file/rewrite.ts";
import { say } from "../words.ts";
import { DurationField, TriggerField } from "./inputs.tsx";
import { describeValue, firstValuesOf, Parameter, parametersOf } from "./parameter.tsx";
import { FaultsAt, Group } from "./parts.tsx";
import { t } from "./strings.ts";

type Kind = "condition" | "action";
type Use = ConditionUse | ActionUse;

function entryOf(registry: Registry, kind: Kind, name: unknown): RegistryEntry | undefined {
  return registry[`${kind}s`].find((entry) => entry.name === name);
}

/** In one line, such as "Assign to a team: payments". */
export function describeUse(registry: Registry, kind: Kind, use: Use): string {
  const entry = entryOf(registry, kind, use[kind]);
  const values = parametersOf(entry)
    .map(([name]) => describeValue(name, use[name]))
    .filter(Boolean);
  const text = t.use(say(entry?.title) || textOf(use[kind]), values);
  return use.not === true ? t.negated(text) : text;
}

interface Props {
  title: string;
  hint?: string;
  kind: Kind;
  path: Path;
  uses: Use[];
}

/** A list of conditions or of actions. */
export function Uses({ title, hint, kind, path, uses }: Props): VNode {
  const { registry, edit, set } = useEditor();
  const [isPicking, setPicking] = useState(false);

  function add(entry: RegistryEntry): void {
    const use = { [kind]: entry.name, ...firstValuesOf(entry) };
    edit((doc) => append(doc, path, doc.createNode(use, { flow: true })));
    setPicking(false);
  }

  return (
    <Group title={title} hint={hint}>
      {uses.map((use, i) => (
        <UseForm
          key={`${i} ${use[kind]}`}
          kind={kind}
          use={use}
          path={[...path, i]}
          onRaise={
            kind === "action" && i > 0 ? () => edit((doc) => swap(doc, path, i - 1, i)) : undefined
          }
          onRemove={() => set(uses.length > 1 ? [...path, i] : path, undefined)}
        />
      ))}
      <div>
        <Button small icon={Plus} onClick={() => setPicking(true)}>
          {t.add[kind]}
        </Button>
      </div>
      {isPicking && (
        <Dialog title={t.add[kind]} onClose={() => setPicking(false)}>
          <div class="flow-list">
            {registry[`${kind}s`].map((entry) => (
              <button key={entry.name} type="button" onClick={() => add(entry)}>
                <span class="row spread">
                  <strong>{say(entry.title)}</strong>
                  <code class="muted">{entry.name}</code>
                </span>
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </Group>
  );
}

interface FormProps {
  kind: Kind;
  use: Use;
  path: Path;
  onRaise?(): void;
  onRemove(): void;
}

function UseForm({ kind, use, path, onRaise, onRemove }: FormProps): VNode {
  const { registry, set, faultsAt } = useEditor();
  const entry = entryOf(registry, kind, use[kind]);
  const title = say(entry?.title) || textOf(use[kind]);
  const setOrDrop = (key: string) => (value: unknown) => set([...path, key], value || undefined);

  return (
    <fieldset class={faultsAt(path).length ? "flow-use faulty" : "flow-use"} aria-label={title}>
      <div class="flow-title">
        <strong>{title}</strong>
        {onRaise && (
          <Button small variant="quiet" icon={ArrowUp} aria-label={t.earlier} onClick={onRaise} />
        )}
        <Button small variant="quiet" icon={X} aria-label={common.remove} onClick={onRemove} />
      </div>
      {parametersOf(entry).map(([name, schema]) => (
        <Parameter
          key={name}
          name={name}
          schema={schema}
          value={use[name]}
          onChange={(value) => set([...path, name], value)}
        />
      ))}
      {kind === "condition" && (
        <Checkbox label={t.not} value={use.not === true} onChange={setOrDrop("not")} />
      )}
      {entry?.outside && (
        <>
          <DurationField
            label={t.actionTimeout}
            value={textOf(use.timeout)}
            onChange={setOrDrop("timeout")}
          />
          <TriggerField label={t.next} value={textOf(use.next)} onChange={setOrDrop("next")} />
        </>
      )}
      <FaultsAt path={path} />
    </fieldset>
  );
}
