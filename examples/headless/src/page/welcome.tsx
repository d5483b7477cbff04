/** @jsxImportSource react */
import type { ShopInfo } from "@askshelf/sdk";

export function Welcome({ shop, onAsk }: { shop: ShopInfo; onAsk(text: string): void }) {
  return (
    <section className="welcome">
      <div>
        <h1>
          Ask the <em>counter.</em>
        </h1>
        <p>{shop.welcome}</p>
      </div>
      <ul>
        {shop.examples.map((example) => (
          <li key={example}>
            <button type="button" onClick={() => onAsk(example)}>
              {example}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
