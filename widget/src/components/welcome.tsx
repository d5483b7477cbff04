import type { ShopInfo } from "@askshelf/sdk";
import type { JSX } from "preact";
import { useStrings } from "../chat/context.ts";
import { Questions } from "./questions.tsx";

export function Welcome({ shop }: { shop: ShopInfo }): JSX.Element {
  const strings = useStrings();
  const { welcome, categories, examples } = shop;
  return (
    <div class="welcome">
      <h3>{strings.greeting}</h3>
      <p>{welcome ?? strings.welcome}</p>
      {categories.length > 0 && (
        <>
          <h4>{strings.categories}</h4>
          <Questions look="chip" labels={categories} template={strings.askAboutCategory} />
        </>
      )}
      {examples.length > 0 && (
        <>
          <h4>{strings.examples}</h4>
          <Questions look="row" labels={examples} />
        </>
      )}
    </div>
  );
}
