import type { JSX } from "preact";
import { useModel } from "../chat/context.ts";
import type { State } from "../chat/state.ts";
import type { Strings } from "../text/en.ts";
import { fill } from "../text/fill.ts";
import { IconButton } from "./buttons.tsx";
import { focusInput } from "./focus-input.ts";
import { Picture } from "./picture.tsx";

/** It claims no adviser until the shop has answered. */
export function roleOf({ shop, strings }: State): string {
  if (!shop) return strings.chat;
  return shop.offline ? strings.offlineAdviser : strings.adviser;
}

export function staffName(author: string | undefined, strings: Strings): string {
  return author ? fill(strings.staffName, author) : strings.staff;
}

/** It names nobody who has not written since the last notice. */
function whoAnswers(state: State): string {
  const { snapshot, strings } = state;
  if (snapshot.state === "ai") return roleOf(state);
  if (snapshot.state === "waiting") return strings.waitingMark;
  return staffName(snapshot.messages.findLast(({ role }) => role !== "shopper")?.author, strings);
}

export function Header(): JSX.Element {
  const { host, state, reset, set } = useModel();
  const { shop, strings, snapshot, screen } = state;
  const startOver = () => {
    if (snapshot.state !== "ai") return set({ screen: "leave" });
    reset();
    focusInput(host);
  };

  return (
    <div class="header" part="header">
      <Picture look="avatar" icon="spark" src={shop?.avatar} />
      <div class="titles">
        <h2>{shop?.name ?? strings.chat}</h2>
        {shop && <p>{whoAnswers(state)}</p>}
      </div>
      {snapshot.messages.length > 0 && (
        <IconButton icon="compose" label={strings.newConversation} onClick={startOver} />
      )}
      {shop && (
        <IconButton
          icon="clock"
          label={strings.history}
          pressed={screen === "history"}
          onClick={() => set({ screen: screen === "history" ? undefined : "history" })}
        />
      )}
      {!host.inline && <IconButton icon="close" label={strings.close} onClick={host.close} />}
    </div>
  );
}
