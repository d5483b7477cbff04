import type { Workflow } from "@askshelf/sdk/staff";
import type { Places } from "../file/edits.ts";
import { sourcesOf } from "../file/read.ts";
import { type Box, boxAt, contains, overlap, type Point, STATE_SIZE } from "./places.ts";

/** All the transitions from one state to another, drawn as one line. */
export interface Arrow {
  id: string;
  from: string;
  to: string;
  /** Their places in the file. */
  transitions: number[];
  /** From one state's edge to the other's. */
  points: Point[];
  label: Box;
}

type Link = Omit<Arrow, "points" | "label">;

/** These match the label's style, which has a fixed-width font for that reason. */
const LABEL = { row: 22, letter: 7.3, around: 44, mostLetters: 18 };
const BENDS = [0, 40, -40, 80, -80, 130, -130, 190, -190, 260, -260];
const LABEL_SPOTS = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82];
const SPACING = 6;

function linksOf({ states, transitions }: Workflow): Link[] {
  const links = new Map<string, Link>();
  for (const [index, transition] of transitions.entries()) {
    const { to } = transition;
    for (const from of new Set(sourcesOf(transition))) {
      if (!Object.hasOwn(states, from) || !Object.hasOwn(states, to)) continue;
      const id = `${from}>${to}`;
      links.set(id, { id, from, to, transitions: [...(links.get(id)?.transitions ?? []), index] });
    }
  }
  return [...links.values()];
}

const centreOf = ({ x, y }: Point): Point => ({
  x: x + STATE_SIZE.width / 2,
  y: y + STATE_SIZE.height / 2,
});

/** A curve between two states, whose middle lies `bend` to one side. */
function curve(from: Point, to: Point, bend: number): Point[] {
  const [a, b] = [centreOf(from), centreOf(to)];
  const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
  const count = Math.min(200, Math.ceil((length + Math.abs(bend)) / SPACING));
  const points = Array.from({ length: count + 1 }, (_, i) => {
    const along = i / count;
    const aside = (4 * along * (1 - along) * bend) / length;
    return {
      x: a.x + (b.x - a.x) * along + (b.y - a.y) * aside,
      y: a.y + (b.y - a.y) * along - (b.x - a.x) * aside,
    };
  });
  const outside = points.filter(
    (point) => ![from, to].some((end) => contains(boxAt(end), point, 1)),
  );
  return outside.length > 1 ? outside : [a, b];
}

/** Out of a state's left side and back. */
function loop(place: Point): Point[] {
  const { y } = centreOf(place);
  return Array.from({ length: 25 }, (_, i) => {
    const angle = (i / 24) * Math.PI;
    return { x: place.x - 2 - 70 * Math.sin(angle), y: y - 26 * Math.cos(angle) };
  });
}

/** Where a line's label may go, the best first: on the line, then just beside it. */
function spotsFor({ transitions }: Workflow, line: Omit<Arrow, "label">): Box[] {
  const letters = Math.max(...line.transitions.map((i) => transitions[i]?.trigger.length ?? 0));
  const width = Math.min(letters, LABEL.mostLetters) * LABEL.letter + LABEL.around;
  const height = line.transitions.length * LABEL.row;
  const onLine = LABEL_SPOTS.map((along) => {
    const { x, y } = line.points[Math.floor(along * line.points.length)] as Point;
    return { x: x - width / 2, y: y - height / 2, width, height };
  });
  const beside = onLine.flatMap((spot) =>
    [-0.5, 0.5].map((shift) => ({ ...spot, y: spot.y + shift * height })),
  );
  return [...onLine, ...beside];
}

/** An option costs at least its rank, so the search can stop early. */
function cheapest<T>(options: T[], penaltyOf: (option: T) => number): T {
  let best = { option: options[0] as T, cost: Number.POSITIVE_INFINITY };
  for (const [rank, option] of options.entries()) {
    if (rank >= best.cost) break;
    const cost = rank + penaltyOf(option);
    if (cost < best.cost) best = { option, cost };
  }
  return best.option;
}

/** Bends each line around the states in its way, then slides each label to where it is clear. */
export function arrowsOf(workflow: Workflow, places: Places): Arrow[] {
  const links = linksOf(workflow);
  const lines = links.map((link) => {
    const [from, to] = [places[link.from], places[link.to]] as [Point, Point];
    if (link.from === link.to) return { ...link, points: loop(from) };
    const others = Object.values(places)
      .filter((place) => place !== from && place !== to)
      .map(boxAt);
    // Two that run opposite ways each keep to their own side.
    const hasOpposite = links.some((other) => other.from === link.to && other.to === link.from);
    const curves = BENDS.filter((bend) => !hasOpposite || bend > 0).map((bend) =>
      curve(from, to, bend),
    );
    const isClear = (points: Point[]): boolean =>
      !others.some((box) => points.some((point) => contains(box, point, 16)));
    return { ...link, points: curves.find(isClear) ?? (curves[0] as Point[]) };
  });

  const arrows = lines.map((line) => ({ ...line, label: spotsFor(workflow, line)[0] as Box }));
  // Twice, since a label that has moved can make room for an earlier one.
  for (const arrow of [...arrows, ...arrows]) {
    const others = arrows.filter((other) => other !== arrow);
    const taken = [...Object.values(places).map(boxAt), ...others.map(({ label }) => label)];
    arrow.label = cheapest(spotsFor(workflow, arrow), (spot) => {
      const covered = taken.filter((box) => overlap(box, spot, 4));
      const crossed = others.filter(({ points }) => points.some((point) => contains(spot, point)));
      return covered.length * 100 + crossed.length * 10;
    });
  }
  return arrows;
}
