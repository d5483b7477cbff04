import type { JSX } from "preact";

const PATHS = {
  spark: "M11 5c.7 5 3 7.3 8 8-5 .7-7.3 3-8 8-.7-5-3-7.3-8-8 5-.7 7.3-3 8-8ZM19 3v4m-2-2h4",
  close: "m6 6 12 12M18 6 6 18",
  compose:
    "M11 4H7a3 3 0 0 0-3 3v10a3 3 0 0 0 3 3h10a3 3 0 0 0 3-3v-4M10 14l.6-3L18 3.6 20.4 6 13 13.4Z",
  up: "M12 19V5m-6 6 6-6 6 6",
  down: "M12 5v14m-6-6 6 6 6-6",
  stop: "M8 8h8v8H8Z",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 4v5l3 2",
  copy: "M9 9h11v11H9ZM5 15H4V4h11v1",
  thumb: "M8 11v9H4v-9h4l3-7q4 0 3 6h6l-2 10H8",
  outward: "M7 17 17 7M9 7h8v8",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 8.5V16m0-8v.1",
  warning:
    "M10.3 4.5 3 17a2 2 0 0 0 1.7 3h14.6a2 2 0 0 0 1.7-3L13.7 4.5a2 2 0 0 0-3.4 0ZM12 9.5V13m0 3.4v.1",
  check: "m5 12.5 4.5 4.5L19 7.5",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM5 20c1-6 13-6 14 0",
  parcel: "M12 3 4 7.5v9l8 4.5 8-4.5v-9ZM4 7.5l8 4.5 8-4.5M12 12v9M8 5.3l8 4.5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
