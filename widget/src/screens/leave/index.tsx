import type { JSX } from "preact";
import { fill } from "../../text/fill.ts";
import type { ScreenProps } from "../contract.ts";
import { Button, defineScreen, useLayoutEffect } from "../kit.ts";
import { type LeaveStrings, strings } from "./strings.ts";
import css from "./styles.css?inline";

/** Asks before a new conversation takes the place of one that a person may answer. */
function Leave({ chat, snapshot, strings, close }: ScreenProps<LeaveStrings>): JSX.Element {
  const { state } = snapshot;
  useLayoutEffect(() => {
    if (state === "ai") close();
  }, [state]);

  function leave(): void {
    chat.reset();
    close();
  }

  return (
    <div class="leave" role="alert">
      <h3>{strings.leaveTitle}</h3>
      <p>{state === "human" ? strings.leaveHuman : strings.leaveWaiting}</p>
      <p>{fill(strings.leaveWarning, strings.history)}</p>
      <div>
        <Button label={strings.stay} onClick={close} />
        <Button label={strings.leave} onClick={leave} />
      </div>
    </div>
  );
}

export const screen = defineScreen({ View: Leave, css, strings });
