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

function labelSize({ transitions }: Workflow, link: Link): Omit<Box, keyof Point> {
  const letters = Math.max(...link.transitions.map((i) => transitions[i]?.trigger.length ?? 0));
  return {
    width: Math.min(letters, LABEL.mostLetters) * LABEL.letter + LABEL.around,
    height: link.transitions.length * LABEL.row,
  };
}

function cheapest<T>(options: T[], costOf: (option: T, index: number) => number): T {
  const costs = options.map(costOf);
  return options[costs.indexOf(Math.min(...costs))] as T;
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

  const taken = Object.values(places).map(boxAt);
  return lines.map((line) => {
    const { width, height } = labelSize(workflow, line);
    const onLine = LABEL_SPOTS.map((along) => {
      const { x, y } = line.points[Math.floor(along * line.points.length)] as Point;
      return { x: x - width / 2, y: y - height / 2, width, height };
    });
    const beside = onLine.flatMap((spot) =>
      [-0.4, 0.4].map((shift) => ({ ...spot, x: spot.x + shift * width })),
    );
    const label = cheapest([...onLine, ...beside], (spot, rank) => {
      const covered = taken.filter((box) => overlap(box, spot, 4));
      const crossed = lines.filter(
        (other) => other !== line && other.points.some((point) => contains(spot, point)),
      );
      return covered.length * 100 + crossed.length * 10 + rank;
    });
    taken.push(label);
    return { ...line, label };
  });
}
