import type { RehearsalResult } from "@askshelf/sdk/staff";
import {
  type Edge,
  type EdgeTypes,
  getViewportForBounds,
  type Node,
  type NodeTypes,
  type OnConnectEnd,
  type OnNodesChange,
  useReactFlow,
} from "@xyflow/react";
import { Clock, Funnel, Maximize, User, ZoomIn, ZoomOut } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "../../../kit/index.ts";
import { useEditor } from "../editor/context.ts";
import { addTransition, type Places, placeStates } from "../file/edits.ts";
import { say } from "../words.ts";
import { ArrowEdge } from "./arrow-edge.tsx";
import { type Arrow, arrowsOf } from "./arrows.ts";
import { Background, classes, ReactFlow, ReactFlowProvider } from "./flow.ts";
import { boundsOf, boxAt, placesOf, STATE_SIZE, stateAt } from "./places.ts";
import { StateNode } from "./state-node.tsx";
import { t } from "./strings.ts";
import "./diagram.css";

const NODE_TYPES = { state: StateNode } as unknown as NodeTypes;
const EDGE_TYPES = { arrow: ArrowEdge } as unknown as EdgeTypes;
const MIN_ZOOM = 0.2;
/** Leaves room for the states' tags, and below for the legend. */
const MARGINS = { x: "16px", top: "24px", bottom: "44px" } as const;
const GRID: [number, number] = [10, 10];

interface Props {
  isLocked: boolean;
  /** A pretend case, whose state and last move are lit. */
  rehearsal?: RehearsalResult;
}

export function Diagram(props: Props): VNode {
  return (
    <ReactFlowProvider>
      <Canvas {...props} />
    </ReactFlowProvider>
  );
}

function Canvas({ isLocked, rehearsal }: Props): VNode {
  const { workflow, selection, select, edit } = useEditor();
  const { screenToFlowPosition, setViewport, zoomIn, zoomOut, viewportInitialized } =
    useReactFlow();
  const canvas = useRef<HTMLDivElement>(null);
  // The file changes only when the state is let go.
  const [dragged, setDragged] = useState<Places>();
  const stored = useMemo(() => placesOf(workflow), [workflow]);
  const places = useMemo(() => ({ ...stored, ...dragged }), [stored, dragged]);
  const arrows = useMemo(() => arrowsOf(workflow, places), [workflow, places]);
  const lastMove = rehearsal?.events.findLast(({ type }) => type === "moved");

  /** The library's own `fitView` would cut off the labels beside the outer states. */
  function showAll(): void {
    const boxes = [...Object.values(places).map(boxAt), ...arrows.map(({ label }) => label)];
    if (!canvas.current || !boxes.length) return;
    const { clientWidth, clientHeight } = canvas.current;
    setViewport(
      getViewportForBounds(boundsOf(boxes), clientWidth, clientHeight, MIN_ZOOM, 1, MARGINS),
    );
  }
  useEffect(showAll, [viewportInitialized, Object.keys(stored).length]);

  const nodes: Node[] = Object.entries(places).map(([id, position]) => ({
    id,
    position,
    type: "state",
    ...STATE_SIZE,
    measured: STATE_SIZE,
    selected: selection[1] === id,
    dragging: Boolean(dragged?.[id]),
    ariaLabel: say(workflow.states[id]?.label) || id,
    data: { isLit: rehearsal?.state === id },
  }));
  const edges: Edge[] = arrows.map((arrow) => ({
    id: arrow.id,
    source: arrow.from,
    target: arrow.to,
    type: "arrow",
    ariaLabel: `${arrow.from} → ${arrow.to}`,
    data: {
      arrow,
      places,
      taken: arrow.id === `${lastMove?.from}>${lastMove?.to}` ? lastMove?.transition : undefined,
    },
  }));

  const onNodesChange: OnNodesChange = (changes) => {
    for (const { id, position, selected, dragging } of changes.applyTo(nodes)) {
      if (selected && selection[1] !== id) select(["states", id]);
      if (dragging) {
        setDragged({ [id]: position });
      } else if (dragged?.[id] || position.x !== stored[id]?.x || position.y !== stored[id]?.y) {
        setDragged(undefined);
        // Those without a place of their own get one too, or they would follow this one about.
        const unplaced = Object.entries(stored).filter(([name]) => !workflow.layout?.[name]);
        edit(
          (doc) => placeStates(doc, { ...Object.fromEntries(unplaced), [id]: position }),
          `move/${id}`,
        );
      }
    }
  };

  const onConnectEnd: OnConnectEnd = (event, { fromNode }) => {
    const { clientX: x, clientY: y } =
      "changedTouches" in event ? (event.changedTouches[0] as Touch) : event;
    const to = stateAt(places, screenToFlowPosition({ x, y }, { snapToGrid: false }));
    // Let go where it began, it was a slip. The panel can still make a loop.
    if (!fromNode || !to || to === fromNode.id) return;
    edit((doc) => addTransition(doc, workflow, fromNode.id, to));
    select(["transitions", workflow.transitions.length]);
  };

  return (
    <div ref={canvas} class={classes({ "flow-canvas": true, locked: isLocked })}>
      <ReactFlow
        aria-label={t.diagram}
        nodes={nodes}
        edges={edges}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        onNodesChange={onNodesChange}
        onConnectEnd={onConnectEnd}
        onEdgeClick={(_, edge) =>
          select(["transitions", (edge.data as { arrow: Arrow }).arrow.transitions[0] ?? 0])
        }
        onPaneClick={() => select([])}
        nodesDraggable={!isLocked}
        nodesConnectable={!isLocked}
        elementsSelectable={!isLocked}
        edgesFocusable={false}
        connectOnClick={false}
        elevateNodesOnSelect={false}
        deleteKeyCode={null}
        selectionKeyCode={null}
        multiSelectionKeyCode={null}
        panActivationKeyCode={null}
        snapToGrid
        snapGrid={GRID}
        minZoom={MIN_ZOOM}
        ariaLabelConfig={t.aria}
      >
        <Background gap={20} />
      </ReactFlow>
      <div class="flow-zoom">
        <Button small icon={ZoomIn} aria-label={t.zoomIn} onClick={() => zoomIn()} />
        <Button small icon={ZoomOut} aria-label={t.zoomOut} onClick={() => zoomOut()} />
        <Button small icon={Maximize} aria-label={t.fit} onClick={showAll} />
      </div>
      <div class="flow-legend">
        <small>
          <User aria-hidden="true" />
          {t.byHand}
        </small>
        <small>
          <Clock aria-hidden="true" />
          {t.timed}
        </small>
        <small>
          <Funnel aria-hidden="true" />
          {t.conditional}
        </small>
      </div>
    </div>
  );
}
