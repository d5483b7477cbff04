import * as flow from "@xyflow/react";
import type { ComponentChildren, FunctionComponent } from "preact";
import "@xyflow/react/base.css";

type InPreact<Props> = FunctionComponent<
  Omit<Props, "children"> & { children?: ComponentChildren }
>;

// The build runs these on preact/compat, but their types are React's.
export const ReactFlow = flow.ReactFlow as unknown as InPreact<flow.ReactFlowProps>;
export const ReactFlowProvider = flow.ReactFlowProvider as unknown as InPreact<object>;
export const Background = flow.Background as unknown as InPreact<flow.BackgroundProps>;
export const EdgeLabelRenderer = flow.EdgeLabelRenderer as unknown as InPreact<object>;
export const Handle = flow.Handle as unknown as InPreact<flow.HandleProps>;

/** The names whose flag is set, for a `class`. */
export function classes(flags: Record<string, unknown>): string {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}
