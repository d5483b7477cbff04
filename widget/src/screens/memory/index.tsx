import type { JSX } from "preact";
import type { ScreenProps } from "../contract.ts";
import { Button, defineScreen, useLayoutEffect, useRef, useState } from "../kit.ts";
import { Erase } from "./erase.tsx";
import { Facts } from "./facts.tsx";
import { saveData } from "./save-data.ts";
import { type MemoryStrings, strings } from "./strings.ts";
import css from "./styles.css?inline";

/** What is remembered of the shopper, and their control over all that is stored. */
function Memory(props: ScreenProps<MemoryStrings>): JSX.Element {
  const { client, strings, attempt, close } = props;
  const [isErasing, setErasing] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  // For when the pressed button is gone.
  const focusHeading = () => heading.current?.focus();
  useLayoutEffect(focusHeading, [isErasing]);

  return (
    <div class="memory">
      {!isErasing && (
        <button type="button" class="back" onClick={close}>
          {strings.back}
        </button>
      )}
      <h3 ref={heading} tabIndex={-1}>
        {isErasing ? strings.eraseTitle : strings.memory}
      </h3>
      {isErasing ? (
        <Erase {...props} cancel={() => setErasing(false)} />
      ) : (
        <Facts {...props} onRemoved={focusHeading} />
      )}
      {!isErasing && client.session.read().token && (
        <section>
          <h4>{strings.yourData}</h4>
          <p>{strings.yourDataIntro}</p>
          <div class="choices">
            <Button label={strings.download} onClick={() => attempt(saveData(client))} />
            <button type="button" class="button danger" onClick={() => setErasing(true)}>
              {strings.erase}
            </button>
          </div>
        </section>
      )}
    </div>
  );
}

export const screen = defineScreen({ View: Memory, css, strings });
