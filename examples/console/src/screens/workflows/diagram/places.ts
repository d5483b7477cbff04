import type { Workflow } from "@askshelf/sdk/staff";
import type { Places } from "../file/edits.ts";
import { sourcesOf } from "../file/read.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export const STATE_SIZE = { width: 190, height: 72 };
const STEP = { x: 360, y: 200 };

export const boxAt = (place: Point): Box => ({ ...place, ...STATE_SIZE });

export function contains(box: Box, { x, y }: Point, margin = 0): boolean {
  return overlap(box, { x, y, width: 0, height: 0 }, margin);
}

export function overlap(a: Box, b: Box, margin = 0): boolean {
  return (
    a.x - margin < b.x + b.width &&
    b.x - margin < a.x + a.width &&
    a.y - margin < b.y + b.height &&
    b.y - margin < a.y + a.height
  );
}

/** The first place with room for a state, from `start` rightwards. */
export function freePlace(places: Places, start: Point = { x: 0, y: 0 }): Point {
  const place = { ...start };
  const taken = Object.values(places).map(boxAt);
  while (taken.some((box) => overlap(box, boxAt(place), 50))) place.x += STEP.x;
  return place;
}

/** Where each state is drawn. One that `layout` leaves out goes below a state that leads to it. */
export function placesOf({ states, transitions, initial, layout }: Workflow): Places {
  const places: Places = {};
  const names = Object.keys(states);
  for (const [name, [x = 0, y = 0]] of Object.entries(layout ?? {})) {
    if (names.includes(name)) places[name] = { x, y };
  }
  const place = (name: string, start?: Point): void => {
    if (!Object.hasOwn(places, name)) places[name] = freePlace(places, start);
  };

  // A set's loop also visits what is added on the way, which makes this breadth-first.
  const reached = new Set(names.filter((name) => name === initial));
  for (const name of reached) {
    place(name);
    const { x, y } = places[name] as Point;
    for (const transition of transitions) {
      if (!sourcesOf(transition).includes(name) || !names.includes(transition.to)) continue;
      place(transition.to, { x, y: y + STEP.y });
      reached.add(transition.to);
    }
  }
  const bottom = Math.max(-STEP.y, ...Object.values(places).map(({ y }) => y));
  for (const name of names) place(name, { x: 0, y: bottom + STEP.y });
  return places;
}

export function boundsOf(boxes: Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) - y;
  return { x, y, width, height };
}

export function stateAt(places: Places, point: Point): string | undefined {
  return Object.entries(places).find(([, place]) => contains(boxAt(place), point, 12))?.[0];
}
