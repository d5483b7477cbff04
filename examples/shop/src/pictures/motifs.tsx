import type { JSX } from "preact";

function Around({ count, children }: { count: number; children: JSX.Element }): JSX.Element {
  const angles = Array.from({ length: count }, (_, index) => (360 / count) * index);
  return (
    <>
      {angles.map((angle) => (
        <g key={angle} transform={`rotate(${angle})`}>
          {children}
        </g>
      ))}
    </>
  );
}

const line = {
  fill: "none",
  "stroke-width": 3,
  "stroke-linecap": "round",
} as const;

/** Label emblems that inherit their colour, each about 50 units wide around the origin. */
export const motifs = {
  bolt: <path d="M6-25-16 5h13l-3 20L16-6H3z" />,
  bubbles: (
    <>
      <circle cx="-8" cy="7" r="14" />
      <circle cx="13" cy="-12" r="9" {...line} />
      <circle cx="17" cy="13" r="6" opacity=".6" />
      <circle cx="-11" cy="-17" r="4" opacity=".6" />
    </>
  ),
  citrus: (
    <>
      <circle r="23" {...line} />
      <Around count={8}>
        <path d="M0-4-5.5-17Q0-19 5.5-17z" />
      </Around>
    </>
  ),
  drop: <path d="M0-25C8-12 17-3 17 7a17 17 0 0 1-34 0C-17-3-8-12 0-25z" />,
  fish: (
    <path
      fill-rule="evenodd"
      d="M-28 0Q-8-25 16-4l12-10v28L16 4Q-8 25-28 0zm11-2a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0"
    />
  ),
  flower: (
    <>
      <circle r="5" />
      <Around count={9}>
        <ellipse cy="-16" rx="4.5" ry="9" opacity=".8" />
      </Around>
    </>
  ),
  moon: (
    <>
      <path d="M-2-23A23 23 0 1 0 22 8 19 19 0 0 1-2-23z" />
      <path d="m15-21 2 6 6 2-6 2-2 6-2-6-6-2 6-2z" />
    </>
  ),
  peaks: (
    <>
      <path d="m-28 20 20-38L6 8l7-11 15 23z" />
      <circle cx="15" cy="-16" r="6" opacity=".6" />
    </>
  ),
  sprig: (
    <>
      <path d="M0 25V-8" {...line} />
      <path d="M0-7q-10-10 0-20 10 10 0 20M0 4q-16 0-18-17Q-3-12 0 4q16 0 18-17Q3-12 0 4M0 19Q-19 20-23 3-6 2 0 19 19 20 23 3 6 2 0 19" />
    </>
  ),
  sun: (
    <>
      <circle r="12" />
      <Around count={12}>
        <path d="M0-18v-6" {...line} />
      </Around>
    </>
  ),
  waves: (
    <path
      d="M-24-13q8-9 16 0t16 0 16 0M-24 0q8-9 16 0t16 0 16 0M-24 13q8-9 16 0t16 0 16 0"
      {...line}
    />
  ),
} satisfies Record<string, JSX.Element>;
