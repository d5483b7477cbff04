import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { runShortcut } from "../model/shortcuts.ts";
import { GiveCaseDialog, NewCaseDialog } from "./cases/dialogs.tsx";
import { Conversation } from "./conversation.tsx";
import { EndDialog, TransferDialog } from "./handover-dialogs.tsx";
import { useChanges, useDesk, useStrings, useValue } from "./hooks.ts";
import { Lists } from "./lists.tsx";
import { Placeholder, Problem } from "./parts.tsx";
import { ProductsDialog } from "./products-dialog.tsx";
import { RepliesDialog } from "./replies-dialog.tsx";
import { SettingsDialog, ShortcutsDialog } from "./settings-dialogs.tsx";
import { TopBar } from "./top-bar.tsx";

const DIALOGS = {
  settings: SettingsDialog,
  shortcuts: ShortcutsDialog,
  transfer: TransferDialog,
  end: EndDialog,
  replies: RepliesDialog,
  products: ProductsDialog,
  giveCase: GiveCaseDialog,
  newCase: NewCaseDialog,
};

export function Workspace(): JSX.Element {
  const desk = useDesk();
  const t = useStrings();
  const root = useRef<HTMLDivElement>(null);
  useChanges(desk.inbox);
  useChanges(desk.cases);
  const { open, connection, error } = desk.inbox.getSnapshot();
  const dialog = useValue(desk.dialog);
  const showsDetails = useValue(desk.showsDetails);
  const Dialog = dialog && DIALOGS[dialog];
  const pane = open ? (showsDetails ? "details" : "conversation") : "list";

  // When the focused control goes, the keyboard must not be left outside the inbox.
  const hadFocus = useRef(Boolean(desk.app.router.addressOf({})));
  hadFocus.current ||= Boolean(desk.app.host.shadow.activeElement);
  useLayoutEffect(() => {
    const focused = desk.app.host.shadow.activeElement;
    const isLost = focused
      ? !focused.getClientRects()[0]
      : document.activeElement === document.body;
    if (hadFocus.current && isLost) root.current?.focus({ preventScroll: true });
    hadFocus.current = false;
  });

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the controls inside
    <div
      ref={root}
      class="inbox"
      data-pane={pane}
      tabIndex={-1}
      onKeyDown={(event) => runShortcut(desk, event)}
    >
      <TopBar />
      <div class="connection" role="status">
        {connection === "reconnecting" && <p class="banner">{t.reconnecting}</p>}
        {error && <Problem code={error.code} retry={() => desk.app.account.load()} />}
      </div>
      <div class="panes">
        <Lists />
        {open ? (
          <Conversation key={open.id} open={open} />
        ) : (
          <div class="conversation">
            <Placeholder icon="inbox" title={t.choose}>
              <p>{t.chooseHint}</p>
            </Placeholder>
          </div>
        )}
      </div>
      {Dialog && <Dialog />}
    </div>
  );
}
