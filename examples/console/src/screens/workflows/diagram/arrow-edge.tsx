import type { Transition } from "@askshelf/sdk/staff";
import { useReactFlow } from "@xyflow/react";
import { Clock, Funnel, User } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useEditor } from "../editor/context.ts";
import { type Places, setSources } from "../file/edits.ts";
import { sourcesOf } from "../file/read.ts";
import type { Arrow } from "./arrows.ts";
import { classes, EdgeLabelRenderer } from "./flow.ts";
import { type Point, stateAt } from "./places.ts";

type End = "from" | "to";

interface Props {
  /** `taken` is the transition that a pretend case has just come by. */
  data: { arrow: Arrow; places: Places; taken?: number };
}

const pathOf = (points: Point[]): string => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;

function headOf(points: Point[]): string {
  const [before, tip] = points.slice(-2) as [Point, Point];
  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  const wing = (turn: number): Point => ({
    x: tip.x - 10 * Math.cos(angle + turn),
    y: tip.y - 10 * Math.sin(angle + turn),
  });
  return `${pathOf([wing(0.4), tip, wing(-0.4)])}Z`;
}

export function ArrowEdge({ data: { arrow, places, taken } }: Props): VNode {
  const { workflow, selection, select, faultsAt, edit, set } = useEditor();
  const { screenToFlowPosition } = useReactFlow();
  const [held, setHeld] = useState<Partial<Record<End, Point>>>();
  const selected = arrow.transitions.find((index) => index === selection[1]);
  const isFaulty = (index: number): boolean => faultsAt(["transitions", index]).length > 0;
  const ends = { from: arrow.points[0] as Point, to: arrow.points.at(-1) as Point, ...held };
  const points = held ? [ends.from, ends.to] : arrow.points;
  const pointOf = (event: PointerEvent): Point =>
    screenToFlowPosition({ x: event.clientX, y: event.clientY }, { snapToGrid: false });

  function attach(index: number, end: End, state?: string): void {
    const transition = workflow.transitions[index];
    if (!state || !transition || state === arrow[end]) return;
    const sources = sourcesOf(transition).map((source) => (source === arrow.from ? state : source));
    if (end === "to") set(["transitions", index, "to"], state);
    else edit((doc) => setSources(doc, index, sources));
  }

  return (
    <g
      class={classes({
        "flow-arrow": true,
        selected: selected !== undefined || taken !== undefined,
        near: selection[1] === arrow.from,
        faulty: arrow.transitions.some(isFaulty),
      })}
    >
      <path class="reach" d={pathOf(points)} />
      <path class="line" d={pathOf(points)} />
      <path class="head" d={headOf(points)} />
      <EdgeLabelRenderer>
        <div
          class="flow-label nopan"
          hidden={Boolean(held)}
          style={{
            left: `${arrow.label.x}px`,
            top: `${arrow.label.y}px`,
            width: `${arrow.label.width}px`,
          }}
        >
          {arrow.transitions.map((index) => (
            <button
              key={index}
              type="button"
              // The panel's list is the keyboard's way to a transition.
              tabIndex={-1}
              class={classes({
                "flow-trigger": true,
                selected: index === selected || index === taken,
                faulty: isFaulty(index),
              })}
              onClick={(event) => {
                event.stopPropagation();
                select(["transitions", index]);
              }}
            >
              <Trigger transition={workflow.transitions[index]} from={arrow.from} />
            </button>
          ))}
        </div>
        {selected !== undefined &&
          (["from", "to"] as const).map((end) => (
            <div
              key={end}
              class={`flow-end nopan ${end}`}
              style={{ left: `${ends[end].x}px`, top: `${ends[end].y}px` }}
              onPointerDown={(event) => {
                event.currentTarget.setPointerCapture(event.pointerId);
                setHeld({});
              }}
              onPointerMove={(event) => held && setHeld({ [end]: pointOf(event) })}
              onPointerUp={(event) => attach(selected, end, stateAt(places, pointOf(event)))}
              onLostPointerCapture={() => setHeld(undefined)}
            />
          ))}
      </EdgeLabelRenderer>
    </g>
  );
}

function Trigger({ transition, from }: { transition?: Transition; from: string }): VNode | null {
  const { workflow } = useEditor();
  if (!transition) return null;
  const { trigger, by, when } = transition;
  const isTimed = workflow.states[from]?.timeout?.trigger === trigger;
  return (
    <>
      {isTimed && <Clock aria-hidden="true" />}
      {by.length > 0 && <User aria-hidden="true" />}
      {when.length > 0 && <Funnel aria-hidden="true" />}
      <span>{trigger}</span>
    </>
  );
}
