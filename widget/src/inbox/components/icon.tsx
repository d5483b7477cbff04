import type { JSX } from "preact";

const CIRCLE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Z";
const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5Z";
const PATHS = {
  inbox: "M4 13 6.5 5h11L20 13v6H4Zm0 0h5l1 2.5h4l1-2.5h5",
  search: "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14Zm5 12 4 4",
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5-5 5`,
  bell: "M6 17V11a6 6 0 0 1 12 0v6l1.5 1.5h-15ZM10.5 21h3",
  back: "m14.5 5-7 7 7 7",
  down: "M12 5v14m-6-6 6 6 6-6",
  close: "m6 6 12 12M18 6 6 18",
  clock: `${CIRCLE}m0 4v5l3 2`,
  info: `${CIRCLE}m0 8.5V16m0-8v.1`,
  check: "m5 12.5 4.5 4.5L19 7.5",
  lock: "M6 11h12v9H6Zm2.5 0V8a3.5 3.5 0 0 1 7 0v3",
  spark: "M11 5c.7 5 3 7.3 8 8-5 .7-7.3 3-8 8-.7-5-3-7.3-8-8 5-.7 7.3-3 8-8ZM19 3v4m-2-2h4",
  bolt: "M13 3 5 13.5h6L10.5 21 19 10.5h-6Z",
  parcel: "M12 3 4 7.5v9l8 4.5 8-4.5v-9ZM4 7.5l8 4.5 8-4.5M12 12v9",
  pen: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19Z",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM5 20c1-6 13-6 14 0",
  warning: "M12 4 2.5 20h19ZM12 10v4m0 3v.1",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
