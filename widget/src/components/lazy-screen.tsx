import { Fragment, h, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { adoptStyles } from "../adopt-styles.ts";
import { useModel } from "../chat/context.ts";
import { describeProblem } from "../chat/problems.ts";
import { importChunk } from "../import-chunk.ts";
import type { Screen, ScreenChunk, ScreenName, ScreenProps } from "../screens/contract.ts";
import { Button } from "./buttons.tsx";
import { focusInput } from "./focus-input.ts";
import { Note, Problem } from "./notes.tsx";

const KIT = { h, Fragment, useState, useRef, useLayoutEffect, Button, Note, Problem };

/** Takes the conversation's place. Give it the name as its key. */
export function LazyScreen({ name }: { name: ScreenName }): JSX.Element {
  return (
    <div class="transcript">
      <div class="scroller">
        <LazyView name={name} />
      </div>
    </div>
  );
}

type Props = { name: ScreenName } & Pick<ScreenProps, "message" | "onShown">;

/** Fetches a screen, a form or a card, and draws it. See screens/contract.ts. */
export function LazyView({ name, message, onShown }: Props): JSX.Element {
  const { host, client, chat, state, styled, set, attempt } = useModel();
  const { snapshot, shop, locale, strings } = state;
  /** Null when it could not be fetched. */
  const [screen, setScreen] = useState<Screen | null>();

  function close(): void {
    set({ screen: undefined });
    focusInput(host);
  }

  async function load(): Promise<void> {
    setScreen(undefined);
    try {
      const loaded = (await importChunk<ScreenChunk>(SCREENS[name])).screen(KIT);
      if (!styled.has(name)) adoptStyles(host.shadow, loaded.css);
      styled.add(name);
      setScreen(loaded);
    } catch {
      setScreen(null);
      host.emit("error", { code: "network_error" });
    }
  }
  useLayoutEffect(() => void load(), []);
  useLayoutEffect(() => onShown?.(), [screen]);

  if (screen === null) {
    return (
      <div role="alert">
        <Problem text={strings.unreachable} retry={load} />
      </div>
    );
  }
  if (!screen) return <Note>{strings.loading}</Note>;
  return (
    <screen.View
      {...{ client, chat, snapshot, shop, locale, attempt, close, message, onShown }}
      strings={{ ...screen.strings[locale], ...strings }}
      emit={host.emit}
      describe={(error) => describeProblem(error, state)}
      tell={(text) => set({ problem: { text, calm: true } })}
    />
  );
}
