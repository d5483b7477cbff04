import type { Label, Workflow } from "@askshelf/sdk/staff";
import { type Document, isMap, isScalar, isSeq, visit } from "yaml";
import { sourcesOf } from "./read.ts";
import { append, type Path, put } from "./rewrite.ts";

export type Places = Record<string, { x: number; y: number }>;

export function placeStates(doc: Document, places: Places): void {
  if (!isMap(doc.get("layout"))) {
    doc.delete("layout");
    const key = Object.assign(doc.createNode("layout"), { spaceBefore: true });
    doc.add(doc.createPair(key, {}));
  }
  for (const [name, { x, y }] of Object.entries(places)) {
    put(doc, ["layout", name], [Math.round(x), Math.round(y)]);
  }
}

export function addState(doc: Document, name: string, label: Label): void {
  if (!isMap(doc.get("states"))) doc.set("states", doc.createNode({}));
  doc.setIn(["states", name], doc.createNode({}));
  put(doc, ["states", name, "label"], label);
}

export function renameState(doc: Document, workflow: Workflow, name: string, next: string): void {
  for (const section of [doc.get("states"), doc.get("layout")]) {
    if (!isMap(section)) continue;
    for (const { key } of section.items) {
      if (isScalar(key) && String(key.value) === name) key.value = next;
    }
  }
  const references: Path[] = [
    ["initial"],
    ["review"],
    ...workflow.transitions.flatMap((_, i) => [
      ["transitions", i, "from"],
      ["transitions", i, "to"],
    ]),
  ];
  for (const path of references) {
    visit(doc.getIn(path, true) as Parameters<typeof visit>[0], {
      Scalar(_, node) {
        if (String(node.value) === name) node.value = next;
      },
    });
  }
}

/** Transitions that only it led to or from go with it. */
export function removeState(doc: Document, workflow: Workflow, name: string): void {
  put(doc, ["states", name], undefined);
  put(doc, ["layout", name], undefined);
  for (const [i, transition] of [...workflow.transitions.entries()].reverse()) {
    const sources = sourcesOf(transition);
    const others = sources.filter((source) => source !== name);
    const isSource = others.length < sources.length;
    if (transition.to === name || (isSource && !others.length)) doc.deleteIn(["transitions", i]);
    else if (isSource) setSources(doc, i, others);
  }
}

export function setSources(doc: Document, index: number, sources: string[]): void {
  const unique = [...new Set(sources)];
  put(doc, ["transitions", index, "from"], unique.length === 1 ? unique[0] : unique);
}

/** It starts as a button for staff, which works without anything more. */
export function addTransition(doc: Document, workflow: Workflow, from: string, to: string): void {
  const taken = new Set(workflow.transitions.map(({ trigger }) => trigger));
  const stem = `to_${to}`.slice(0, 36);
  let trigger = stem;
  for (let n = 2; taken.has(trigger); n++) trigger = `${stem}_${n}`;

  const path = ["transitions", workflow.transitions.length];
  append(doc, ["transitions"], doc.createNode({ trigger, from, to }));
  put(doc, [...path, "by"], ["staff"]);
  put(doc, [...path, "label"], workflow.states[to]?.label || to);
}

/** The copy goes just before the original, and takes over the comment above it. */
export function copyTransition(doc: Document, index: number): void {
  const list = doc.get("transitions");
  const original = doc.getIn(["transitions", index]);
  if (!isSeq(list) || !isMap(original)) return;
  list.items.splice(index, 0, original.clone());
  Object.assign(original, { commentBefore: undefined, spaceBefore: false });
}
