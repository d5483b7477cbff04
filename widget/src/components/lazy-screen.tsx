import { Fragment, h, type JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { adoptStyles } from "../adopt-styles.ts";
import { useModel } from "../chat/context.ts";
import { importChunk } from "../import-chunk.ts";
import type { Screen, ScreenChunk, ScreenName } from "../screens/contract.ts";
import { Button } from "./buttons.tsx";
import { focusInput } from "./focus-input.ts";
import { Note } from "./notes.tsx";

/** Give it the name as its key. See screens/contract.ts. */
export function LazyScreen({ name }: { name: ScreenName }): JSX.Element {
  const { host, client, chat, state, styled, set, attempt } = useModel();
  const { snapshot, shop, locale, strings } = state;
  const [screen, setScreen] = useState<Screen>();

  function close(): void {
    set({ screen: undefined });
    focusInput(host);
  }

  async function load(): Promise<void> {
    set({ problem: undefined });
    try {
      const chunk = await importChunk<ScreenChunk>(SCREENS[name]);
      const loaded = chunk.screen({ h, Fragment, useState, useLayoutEffect, Button, Note });
      if (!styled.has(name)) adoptStyles(host.shadow, loaded.css);
      styled.add(name);
      setScreen(loaded);
    } catch {
      close();
      set({ problem: { text: strings.unreachable } });
      host.emit("error", { code: "network_error" });
    }
  }
  useLayoutEffect(() => void load(), []);

  return (
    <div class="transcript">
      <div class="scroller">
        {screen ? (
          <screen.View
            {...{ client, chat, snapshot, shop, locale, attempt, close }}
            strings={{ ...screen.strings[locale], ...strings }}
          />
        ) : (
          <Note>{strings.loading}</Note>
        )}
      </div>
    </div>
  );
}
