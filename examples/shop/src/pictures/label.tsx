import type { JSX } from "preact";

const serif = "'Iowan Old Style',Georgia,'Liberation Serif','Songti SC','Noto Serif CJK SC',serif";
const sans =
  "-apple-system,'Segoe UI',Roboto,'Liberation Sans','PingFang SC','Noto Sans CJK SC',sans-serif";

/** An estimate in ems: SVG neither wraps nor fits text, and the reader's font is unknown. */
function textWidth(text: string): number {
  return [...text].reduce((sum, char) => sum + (/\p{Script=Han}/u.test(char) ? 1.02 : 0.58), 0);
}

function widest(lines: string[]): number {
  return Math.max(...lines.map(textWidth));
}

/** Breaks a long name at the space that gives the two most even lines. */
function wrap(name: string): string[] {
  if (textWidth(name) < 6) return [name];
  // A vitamin's letter stays with the word before it.
  const words = name.split(/ (?![A-Z]\d?\b)/);
  let best = [name];
  for (let cut = 1; cut < words.length; cut++) {
    const lines = [words.slice(0, cut).join(" "), words.slice(cut).join(" ")];
    if (widest(lines) < widest(best)) best = lines;
  }
  return best;
}

interface LabelProps {
  brand: string;
  name: string;
  motif: JSX.Element;
  width: number;
  ink: string;
  accent: string;
}

/** What is printed on a pack: about 140 units tall, centred on the origin. */
export function Label({ brand, name, motif, width, ink, accent }: LabelProps): JSX.Element {
  const lines = wrap(name);
  const size = Math.min(24, Math.floor(width / widest(lines)));
  const firstBaseline = lines.length === 1 ? 46 : 35;
  return (
    <g text-anchor="middle" fill={ink}>
      <text x="1" y="-52" font-family={sans} font-size="10" font-weight="600" letter-spacing="2">
        {brand.toUpperCase()}
      </text>
      <g transform="translate(0 -15)" fill={accent} stroke={accent} stroke-width="0">
        {motif}
      </g>
      {lines.map((line, index) => (
        <text
          key={line}
          y={firstBaseline + index * (size + 2)}
          font-family={serif}
          font-size={size}
          font-weight="600"
        >
          {line}
        </text>
      ))}
    </g>
  );
}
