import type { Registry, Workflow, WorkflowFault } from "@askshelf/sdk/staff";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Edit, Path } from "../file/rewrite.ts";

/** The part of the workflow that the panel shows, as its path in the file. */
export type Selection = [] | ["states", string] | ["transitions", number];

export interface Editor {
  workflow: Workflow;
  registry: Registry;
  /** Open cases by state. */
  live: Map<string, number>;
  selection: Selection;
  select(selection: Selection): void;
  /** The faults at a path and below it. */
  faultsAt(path: Path): WorkflowFault[];
  /** Edits of one `group` in quick succession are undone together. */
  edit(edit: Edit, group?: string): void;
  /** With `undefined` it removes the value. */
  set(path: Path, value: unknown): void;
}

export const EditorContext = createContext<Editor | undefined>(undefined);

export function useEditor(): Editor {
  return useContext(EditorContext) as Editor;
}

export function selectionOf([section, key]: Path): Selection {
  if (section === "states" && typeof key === "string") return [section, key];
  if (section === "transitions" && typeof key === "number") return [section, key];
  return [];
}
