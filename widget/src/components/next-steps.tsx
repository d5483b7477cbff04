import type { JSX } from "preact";
import { useModel } from "../chat/context.ts";
import { isBusy } from "../chat/state.ts";
import { Button } from "./buttons.tsx";
import { focusInput } from "./focus-input.ts";
import { Icon } from "./icon.tsx";
import { Questions } from "./questions.tsx";

export function PersonButton(): JSX.Element {
  const { host, chat, state, attempt } = useModel();
  const requestPerson = () => {
    void attempt(chat.requestPerson().then(() => host.emit("handoff")));
    focusInput(host);
  };
  return <Button icon="person" label={state.strings.requestPerson} onClick={requestPerson} />;
}

/** The questions that the last reply offers to ask next. */
export function Suggestions(): JSX.Element | null {
  const { snapshot } = useModel().state;
  const suggestions = snapshot.messages.at(-1)?.suggestions;
  if (snapshot.state !== "ai" || isBusy(snapshot) || !suggestions?.length) return null;
  return <Questions look="chip" labels={suggestions} />;
}

/** Stays above the input for as long as the adviser is paused. */
export function Handoff(): JSX.Element | null {
  const { host, chat, state, attempt } = useModel();
  const { snapshot, strings } = state;
  const stopWaiting = () => {
    void attempt(chat.stopWaiting());
    focusInput(host);
  };

  if (snapshot.state === "ai") return null;
  return (
    <div class="problem calm handoff">
      <Icon name="person" />
      <p>{strings[snapshot.state]}</p>
      <Button
        label={snapshot.state === "human" ? strings.endChat : strings.stopWaiting}
        onClick={stopWaiting}
      />
    </div>
  );
}
