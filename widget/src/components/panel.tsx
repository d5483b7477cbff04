import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useModel } from "../chat/context.ts";
import { Composer, isComposing } from "./composer.tsx";
import { Header, roleOf } from "./header.tsx";
import { Icon } from "./icon.tsx";
import { LazyScreen } from "./lazy-screen.tsx";
import { Transcript } from "./transcript.tsx";
import { useDialog } from "./use-dialog.ts";

export function Panel(): JSX.Element {
  const { host, state } = useModel();
  const { shown, locale, strings, shop, snapshot, screen, announcement } = state;
  const dialog = useRef<HTMLDialogElement>(null);
  useDialog(dialog, shown);

  const attributes = {
    class: "panel",
    part: "panel",
    lang: locale === "zh" ? "zh-Hans" : "en",
    "aria-label": roleOf(state),
    tabIndex: -1,
  };
  const content = (
    <>
      <Header />
      {shop?.offline && snapshot.state === "ai" && (
        <p class="offline">
          <Icon name="info" />
          {strings.offline}
        </p>
      )}
      {screen ? (
        <LazyScreen key={screen} name={screen} />
      ) : (
        <Transcript key={snapshot.conversationId} />
      )}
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
      onCancel={host.close}
      onKeyDown={(event) => event.key === "Escape" && !isComposing(event) && host.close()}
    >
      {content}
    </dialog>
  );
}
