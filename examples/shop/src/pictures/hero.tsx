import type { JSX } from "preact";
import { productBySlug } from "../catalog/index.ts";
import type { Edition } from "../editions/index.ts";
import { Sheen } from "./packs.tsx";
import { PackedProduct } from "./packshot.tsx";

/** From back to front. */
const stillLife = [
  { slug: "magnesium-glycinate", transform: "translate(372 452) scale(1.08)" },
  { slug: "marine-collagen", transform: "translate(172 540) scale(.92)" },
  { slug: "peppermint-tea", transform: "translate(602 536) scale(.88)" },
  { slug: "vitamin-d3", transform: "translate(478 562) scale(.76)" },
];

function Frond({ transform, color }: { transform: string; color: string }): JSX.Element {
  const pairs = Array.from({ length: 15 }, (_, index) => ({
    y: -70 - index * 21,
    size: 1 - (index / 15.5) ** 1.6,
  }));
  const leaf = "M0 0Q26-36 84-36 52 0 0 0";
  return (
    <g transform={transform} fill={color}>
      <path d="M-3 0 0-385 3 0z" />
      {pairs.map(({ y, size }) => (
        <g key={y} transform={`translate(0 ${y}) scale(${size.toFixed(2)})`}>
          <path d={leaf} />
          <path d={leaf} transform="scale(-1 1)" />
        </g>
      ))}
    </g>
  );
}

export function HeroPicture({ edition }: { edition: Edition }): JSX.Element {
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 600">
      <title>{edition.words.tagline}</title>
      <defs>
        <Sheen />
      </defs>
      <path d="M110 520V290a270 270 0 0 1 540 0v230z" fill="#dde3cd" />
      <Frond transform="translate(270 470) rotate(-27) scale(1.12)" color="#8ba67f" />
      <Frond transform="translate(480 480) rotate(21) scale(1.12)" color="#5f8467" />
      <rect x="10" y="510" width="740" height="76" rx="38" fill="#e2d5bb" />
      <rect x="256" y="440" width="232" height="92" rx="6" fill="#d2c09d" />
      <rect x="256" y="436" width="232" height="26" rx="6" fill="#ece1ca" />
      {stillLife.map(({ slug, transform }) => (
        <g key={slug} transform={transform}>
          <PackedProduct edition={edition} product={productBySlug(slug)} />
        </g>
      ))}
    </svg>
  );
}
