import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useModel, useStrings } from "../chat/model.ts";
import { Composer, isComposing } from "./composer.tsx";
import { Header } from "./header.tsx";
import { Icon } from "./icon.tsx";
import { Transcript } from "./transcript.tsx";
import { useDialog } from "./use-dialog.ts";

export function Panel(): JSX.Element {
  const { host, shown, locale, shop, announcement } = useModel();
  const strings = useStrings();
  const dialog = useRef<HTMLDialogElement>(null);
  useDialog(dialog, shown.value);

  const attributes = {
    class: "panel",
    part: "panel",
    lang: locale.value === "zh" ? "zh-Hans" : "en",
    "aria-label": shop.value?.offline ? strings.offlineAdviser : strings.adviser,
  };
  const content = (
    <>
      <Header />
      {shop.value?.offline && (
        <p class="offline">
          <Icon name="info" />
          {strings.offline}
        </p>
      )}
      <Transcript />
      <Composer />
      <p class="visually-hidden" role="status">
        {announcement}
      </p>
    </>
  );

  if (host.inline) return <section {...attributes}>{content}</section>;
  return (
    <dialog
      {...attributes}
      ref={dialog}
      tabIndex={-1}
      onCancel={host.close}
      onKeyDown={(event) => event.key === "Escape" && !isComposing(event) && host.close()}
    >
      {content}
    </dialog>
  );
}
