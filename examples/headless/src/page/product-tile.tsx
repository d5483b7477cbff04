/** @jsxImportSource react */
import type { Card, Money, Variant } from "@askshelf/sdk";

export function ProductTile({ product }: { product: Card }) {
  const { title, url, image, variants, cautions, warnings = [] } = product;
  const conflictsFirst = [...warnings].sort((a, b) => a.level.localeCompare(b.level));
  return (
    <article className="tile">
      {image && <img src={image} alt="" />}
      <div>
        <h3>{url ? <a href={url}>{title}</a> : title}</h3>
        <ul className="prices">
          {variants.map((variant) => (
            <Price key={variant.sku ?? variant.title} {...variant} />
          ))}
        </ul>
      </div>
      {conflictsFirst.map(({ level, text }) => (
        <p key={text} className={`cautions ${level}`}>
          {text}
        </p>
      ))}
      {cautions.length > 0 && <p className="cautions">{cautions.join(" ")}</p>}
    </article>
  );
}

function Price({ title, price, regularPrice, soldOut }: Variant) {
  return (
    <li>
      <span>{[title, soldOut && "Sold out"].filter(Boolean).join(" · ")}</span>
      {regularPrice && <s>{format(regularPrice)}</s>}
      <b>{price ? format(price) : "No price listed"}</b>
    </li>
  );
}

function format({ amount, currency }: Money): string {
  // A price per unit can have more digits than its currency.
  const options = { style: "currency", currency, maximumFractionDigits: 6 } as const;
  return Number(amount).toLocaleString("en", options);
}
