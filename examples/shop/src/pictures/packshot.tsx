import type { JSX } from "preact";
import type { Product } from "../catalog/types.ts";
import type { Edition } from "../editions/index.ts";
import { Label } from "./label.tsx";
import { motifs } from "./motifs.tsx";
import { type Pack, packs, Sheen } from "./packs.tsx";
import { palette, paper } from "./palette.ts";

export interface Look {
  pack: keyof typeof packs;
  color: keyof typeof palette;
  motif: keyof typeof motifs;
}

interface Props {
  edition: Edition;
  product: Product;
}

/** A labelled pack with its shadow, standing on the origin. Its picture must define `Sheen`. */
export function PackedProduct({ edition, product }: Props): JSX.Element {
  const { width, label, draw }: Pack = packs[product.look.pack];
  const colors = palette[product.look.color];
  return (
    <>
      <ellipse cx="12" cy="-1" rx={width / 2 + 22} ry="9" fill={colors.deep} opacity=".16" />
      {draw(colors)}
      <g transform={`translate(0 ${label.y})`}>
        <Label
          brand={edition.brand}
          name={product[edition.locale].name}
          motif={motifs[product.look.motif]}
          width={label.width}
          ink={label.onColor ? paper : colors.deep}
          accent={label.onColor ? paper : colors.main}
        />
      </g>
    </>
  );
}

/** The product's square picture. The pack fills most of it, to stay legible as a thumbnail. */
export function Packshot({ edition, product }: Props): JSX.Element {
  const { main, pale } = palette[product.look.color];
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400" width="800" height="800">
      <title>{product[edition.locale].name}</title>
      <defs>
        <Sheen />
      </defs>
      <rect width="400" height="400" fill={pale} />
      <circle cx="200" cy="204" r="160" fill="#fff" opacity=".4" />
      <rect y="322" width="400" height="78" fill={pale} />
      <rect y="322" width="400" height="78" fill={main} opacity=".13" />
      <g transform="translate(200 352)">
        <PackedProduct edition={edition} product={product} />
      </g>
    </svg>
  );
}
