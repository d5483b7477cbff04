import type { Registry, RehearsalResult, Workflow, WorkflowFault } from "@askshelf/sdk/staff";
import { FileWarning } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Empty, toast } from "../../../kit/index.ts";
import { Diagram } from "../diagram/diagram.tsx";
import { type Edit, put, rewrite } from "../file/rewrite.ts";
import { Panel } from "../panel/panel.tsx";
import { TryIt } from "../try/try-it.tsx";
import { type Editor, EditorContext, type Selection, selectionOf } from "./context.ts";
import { Faults } from "./faults.tsx";
import { t } from "./strings.ts";
import type { Check } from "./use-check.ts";
import type { Drafting } from "./use-draft.ts";

interface Props {
  workflow?: Workflow;
  registry: Registry;
  live: Map<string, number>;
  draft: Drafting;
  check: Check;
  isTrying: boolean;
  onShowLine(line?: number): void;
}

/** Faults anywhere else, such as an unknown key, can be mended only in the text. */
const IN_PANEL = ["title", "opens_when", "initial", "review"];

/** The diagram, and beside it the panel or a pretend case. */
export function Workspace(props: Props): VNode {
  const { workflow, registry, live, draft, check, isTrying, onShowLine } = props;
  const [selection, select] = useState<Selection>([]);
  const [rehearsal, setRehearsal] = useState<RehearsalResult>();

  if (!workflow) {
    return (
      <div class="card">
        <Empty icon={FileWarning} title={t.unreadable} hint={check.faults[0]?.message}>
          <Button onClick={() => onShowLine(check.faults[0]?.line)}>{t.openYaml}</Button>
        </Empty>
      </div>
    );
  }

  function edit(change: Edit, group?: string): void {
    try {
      draft.write(rewrite(draft.yaml, change), group);
    } catch {
      // The path runs through an alias, or through something of the wrong shape.
      toast(t.onlyInYaml, "danger");
    }
  }

  function goTo({ path, line }: WorkflowFault): void {
    const place = selectionOf(path);
    if (!isTrying && (place.length || IN_PANEL.includes(String(path[0])))) select(place);
    else onShowLine(line);
  }

  const editor: Editor = {
    workflow,
    registry,
    live,
    selection: isTrying ? [] : selection,
    select,
    faultsAt: (path) =>
      check.faults.filter((fault) => path.every((key, i) => fault.path[i] === key)),
    edit,
    set: (path, value) => edit((doc) => put(doc, path, value), path.join("/")),
  };

  return (
    <EditorContext.Provider value={editor}>
      <div class="flow-workspace">
        <div class="flow-main">
          <Diagram isLocked={isTrying} rehearsal={isTrying ? rehearsal : undefined} />
          <Faults check={check} onPick={goTo} />
        </div>
        {isTrying ? <TryIt yaml={draft.yaml} check={check} onResult={setRehearsal} /> : <Panel />}
      </div>
    </EditorContext.Provider>
  );
}
