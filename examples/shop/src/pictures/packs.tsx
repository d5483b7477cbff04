import type { JSX } from "preact";
import { brass, type Colors, paper } from "./palette.ts";

/** A container, centred on x = 0 and standing on y = 0. */
export interface Pack {
  width: number;
  /** The centre and usable width of the label, and whether it is printed straight on the pack. */
  label: { y: number; width: number; onColor?: boolean };
  draw(colors: Colors): JSX.Element;
}

/** Makes a flat shape look round. */
export function Sheen(): JSX.Element {
  return (
    <linearGradient id="sheen">
      <stop offset="0" stop-opacity=".14" />
      <stop offset=".07" stop-opacity="0" />
      <stop offset=".08" stop-color="#fff" stop-opacity="0" />
      <stop offset=".17" stop-color="#fff" stop-opacity=".2" />
      <stop offset=".45" stop-color="#fff" stop-opacity="0" />
      <stop offset=".65" stop-opacity="0" />
      <stop offset="1" stop-opacity=".2" />
    </linearGradient>
  );
}

function Solid({
  d,
  fill,
  children,
}: {
  d: string;
  fill: string;
  children?: JSX.Element;
}): JSX.Element {
  return (
    <>
      <path d={d} fill={fill} />
      {children}
      <path d={d} fill="url(#sheen)" />
    </>
  );
}

interface LidProps {
  width: number;
  top: number;
  height: number;
  fill: string;
  ribbed?: boolean;
}

function Lid({ width, top, height, fill, ribbed }: LidProps): JSX.Element {
  const shape = { x: -width / 2, y: top, width, height, rx: 6 };
  return (
    <>
      <rect {...shape} fill={fill} />
      {ribbed && (
        <path
          d={`M${7 - width / 2} ${top + height / 2}h${width - 12}`}
          stroke="#000"
          stroke-opacity=".14"
          stroke-width={height - 12}
          stroke-dasharray="2 5"
        />
      )}
      <rect {...shape} fill="url(#sheen)" />
    </>
  );
}

const amberGlass = "#6e3d17";

export const packs = {
  bottle: {
    width: 164,
    label: { y: -112, width: 136 },
    draw: ({ main, deep }) => (
      <>
        <Solid
          fill={main}
          d="M-42-262h84v16c0 10 40 10 40 46v182q0 18-18 18H-64q-18 0-18-18v-182c0-36 40-36 40-46z"
        >
          <rect x="-82" y="-192" width="164" height="160" fill={paper} />
        </Solid>
        <Lid width={102} top={-298} height={42} fill={deep} ribbed />
      </>
    ),
  },
  box: {
    width: 204,
    label: { y: -146, width: 138, onColor: true },
    draw: ({ main, deep }) => (
      <>
        <path d="m82-270 26-12v270L82 0z" fill={deep} />
        <path d="m-88-270 28-12h168l-26 12z" fill={main} opacity=".65" />
        <rect x="-88" y="-270" width="172" height="270" fill={main} />
        <path d="M-88-38q43-22 86 0t86 0V0H-88z" fill={paper} />
        <path d="M-88-20q43-22 86 0t86 0V0H-88z" fill={deep} opacity=".3" />
        <path d="M-22-246h44" stroke={paper} stroke-width="2" opacity=".7" />
      </>
    ),
  },
  dropper: {
    width: 136,
    label: { y: -96, width: 114 },
    draw: ({ main, deep, pale }) => (
      <>
        <Solid fill={deep} d="M-16-256v-44a16 16 0 0 1 32 0v44z" />
        <Solid
          fill={amberGlass}
          d="M-25-230h50v10c0 10 43 8 43 42v163q0 15-15 15H-53q-15 0-15-15v-163c0-34 43-32 43-42z"
        >
          <g>
            <rect x="-68" y="-176" width="136" height="158" fill={main} />
            <rect x="-68" y="-168" width="136" height="142" fill={pale} />
          </g>
        </Solid>
        <Lid width={64} top={-262} height={38} fill={brass} ribbed />
      </>
    ),
  },
  jar: {
    width: 208,
    label: { y: -106, width: 150 },
    draw: ({ main }) => (
      <>
        <Solid
          fill={main}
          d="M-84-220H84v8q20 8 20 32v154q0 26-26 26H-78q-26 0-26-26v-154q0-24 20-32z"
        >
          <rect x="-86" y="-186" width="172" height="160" rx="14" fill={paper} />
        </Solid>
        <Lid width={188} top={-252} height={36} fill={brass} />
      </>
    ),
  },
  pouch: {
    width: 204,
    label: { y: -120, width: 134 },
    draw: ({ main, deep }) => (
      <>
        <Solid
          fill={main}
          d="M-102-288h204q6 0 6 6v18l-5 3 5 3Q110-110 96-8q-1 8-10 8H-86q-9 0-10-8-14-102-12-250l5-3-5-3v-18q0-6 6-6z"
        />
        <path
          d="M-106-250h212m-212 5h212M-94-8q94-22 188 0"
          fill="none"
          stroke={deep}
          stroke-width="2"
          opacity=".35"
        />
        <path d="M-77-40v-110a77 77 0 0 1 154 0v110z" fill={paper} />
      </>
    ),
  },
  tin: {
    width: 184,
    label: { y: -110, width: 150, onColor: true },
    draw: ({ main }) => (
      <>
        <Solid fill={main} d="M-90-230H90V-6H-90z">
          <path d="M-90-198H90M-90-22H90" stroke={brass} stroke-width="2" />
        </Solid>
        <Lid width={186} top={-10} height={10} fill={brass} />
        <Lid width={40} top={-266} height={20} fill={brass} />
        <Lid width={188} top={-252} height={42} fill={brass} />
      </>
    ),
  },
  tub: {
    width: 228,
    label: { y: -112, width: 184, onColor: true },
    draw: ({ main, deep }) => (
      <>
        <Solid
          fill={paper}
          d="M-102-238h204v10q12 6 12 22v188q0 18-18 18H-96q-18 0-18-18v-188q0-16 12-22z"
        >
          <rect x="-114" y="-200" width="228" height="176" fill={main} />
        </Solid>
        <Lid width={218} top={-270} height={38} fill={deep} ribbed />
      </>
    ),
  },
} satisfies Record<string, Pack>;
