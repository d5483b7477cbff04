export interface Panel {
  title: string;
  /** A value for each step from 1, by the line's name. */
  lines: Record<string, number[]>;
}

const WIDTH = 340;
const HEIGHT = 220;
const MARGIN = 64;
const COLOURS = ["#1f6f54", "#b4532a"];

/** Panels side by side on one scale, as SVG. */
export function plotLines(panels: Panel[], labels: { x: string; y: string }): string {
  const series = panels.flatMap(({ lines }) => Object.values(lines));
  const step = 10 ** Math.floor(Math.log10(Math.max(...series.flat()) / 2)) * 2;
  const top = Math.ceil(Math.max(...series.flat()) / step) * step;
  const last = Math.max(...series.map(({ length }) => length));
  const x = (value: number): string => ((value / last) * WIDTH).toFixed(1);
  const y = (value: number): string => (HEIGHT - (value / top) * HEIGHT).toFixed(1);

  const grid = Array.from({ length: top / step + 1 }, (_, place) => place * step).map(
    (value) => `<path d="M0 ${y(value)}h${WIDTH}" stroke="#e3e3e3"/>
<text x="-6" y="${y(value)}" dy="4" text-anchor="end">${value.toLocaleString("en")}</text>`,
  );
  const drawn = panels.map(({ title, lines }, place) => {
    const paths = Object.entries(lines).map(([name, values], line) => {
      const points = values.map((value, at) => `${x(at + 1)},${y(value)}`).join(" ");
      return `<polyline points="${points}" fill="none" stroke="${COLOURS[line]}"/>
<text x="8" y="${34 - line * 16}" fill="${COLOURS[line]}">${name}</text>`;
    });
    return `<g transform="translate(${MARGIN + place * (WIDTH + MARGIN + 16)} 36)">
<text y="-14" font-weight="bold">${title}: ${labels.y}</text>
${[...grid, ...paths].join("\n")}
<text y="${HEIGHT + 18}">${labels.x} 1</text>
<text x="${WIDTH}" y="${HEIGHT + 18}" text-anchor="end">${last}</text>
</g>`;
  });
  const size = `width="${panels.length * (WIDTH + MARGIN + 16)}" height="${HEIGHT + 70}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="12">
<title>${labels.x} against ${labels.y}</title>
<rect ${size} fill="#fff"/>
${drawn.join("\n")}
</svg>
`;
}
