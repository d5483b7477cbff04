import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useModel, useStrings } from "../chat/model.ts";
import { focusInput } from "./composer.tsx";
import { Icon } from "./icon.tsx";

export function Header(): JSX.Element {
  const { host, shop, snapshot, reset } = useModel();
  const strings = useStrings();
  const hasMessages = useComputed(() => snapshot.value.messages.length > 0).value;
  const role = shop.value?.offline ? strings.offlineAdviser : strings.adviser;
  const startOver = () => {
    reset();
    focusInput(host);
  };

  return (
    <div class="header" part="header">
      <span class="avatar">
        <Icon name="spark" />
      </span>
      <div class="titles">
        <h2>{shop.value?.name ?? role}</h2>
        {shop.value && <p>{role}</p>}
      </div>
      {hasMessages && (
        <IconButton icon="compose" label={strings.newConversation} onClick={startOver} />
      )}
      {!host.inline && <IconButton icon="close" label={strings.close} onClick={host.close} />}
    </div>
  );
}

interface IconButtonProps {
  icon: "compose" | "close";
  label: string;
  onClick(): void;
}

function IconButton({ icon, label, onClick }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
