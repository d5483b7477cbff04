import type { JSX } from "preact";
import { useModel } from "../chat/context.ts";
import { isBusy } from "../chat/state.ts";
import { Button } from "./buttons.tsx";
import { focusInput } from "./focus-input.ts";
import { Icon } from "./icon.tsx";
import { Questions } from "./questions.tsx";

/** What the last reply offers: a person, and questions to ask next. */
export function Offers(): JSX.Element | null {
  const { host, chat, state, attempt } = useModel();
  const { snapshot, strings } = state;
  const { offersPerson, suggestions = [] } = snapshot.messages.at(-1) ?? {};
  const requestPerson = () => {
    void attempt(chat.requestPerson().then(() => host.emit("handoff")));
    focusInput(host);
  };

  if (snapshot.state !== "ai" || isBusy(snapshot)) return null;
  return (
    <>
      {offersPerson && (
        <Button icon="person" label={strings.requestPerson} onClick={requestPerson} />
      )}
      {suggestions.length > 0 && <Questions look="chip" labels={suggestions} />}
    </>
  );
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
