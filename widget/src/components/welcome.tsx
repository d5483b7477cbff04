import type { JSX } from "preact";
import { useModel, useStrings } from "../chat/model.ts";
import { focusInput } from "./composer.tsx";
import { Icon } from "./icon.tsx";

export function Welcome(): JSX.Element {
  const { host, shop, send, busy } = useModel();
  const strings = useStrings();
  const { welcome, categories = [], examples = [] } = shop.value ?? {};

  function ask(question: string): void {
    if (busy.value) return;
    void send(question);
    focusInput(host);
  }

  return (
    <div class="welcome">
      <h3>{strings.greeting}</h3>
      <p>{welcome ?? strings.welcome}</p>
      {categories.length > 0 && (
        <>
          <h4>{strings.categories}</h4>
          <div class="categories">
            {categories.map((category) => (
              <button
                key={category}
                class="category"
                type="button"
                onClick={() => ask(strings.askAboutCategory(category))}
              >
                {category}
              </button>
            ))}
          </div>
        </>
      )}
      {examples.length > 0 && (
        <>
          <h4>{strings.examples}</h4>
          <div class="examples">
            {examples.map((example) => (
              <button key={example} class="example" type="button" onClick={() => ask(example)}>
                {example}
                <Icon name="next" />
              </button>
            ))}
          </div>
        </>
      )}
    </div>
  );
}
