import type { Locale } from "@askshelf/sdk";
import type { JSX } from "preact";
import type { Preferences } from "../model/app.ts";
import { fill } from "../text/format.ts";
import { Dialog } from "./dialog.tsx";
import { useDesk, useStrings, useValue } from "./hooks.ts";
import { Icon } from "./icon.tsx";
import { Button } from "./parts.tsx";

export function SettingsDialog(): JSX.Element {
  const desk = useDesk();
  const t = useStrings();
  const { app } = desk;
  const { theme = app.host.shadow.host.getAttribute("theme") ?? "auto" } = useValue(
    app.preferences,
  );
  const permission = useValue(app.alerts.permission);

  return (
    <Dialog title={t.settings}>
      <p class="muted">{fill(t.signedInAs, desk.profile.user.displayName)}</p>
      <label>
        {t.language}
        <select
          value={app.locale.peek()}
          onChange={(event) => app.prefer({ locale: event.currentTarget.value as Locale })}
        >
          <option value="en">English</option>
          <option value="zh">中文</option>
        </select>
      </label>
      <label>
        {t.theme}
        <select
          value={theme}
          onChange={(event) =>
            app.prefer({ theme: event.currentTarget.value as Preferences["theme"] })
          }
        >
          {Object.entries(t.themes).map(([value, name]) => (
            <option value={value}>{name}</option>
          ))}
        </select>
      </label>
      {permission === "default" ? (
        <Button onClick={() => app.alerts.askPermission()}>
          <Icon name="bell" />
          {t.notify}
        </Button>
      ) : (
        <p class="muted">{t.notifications[permission]}</p>
      )}
      <div class="dialog-actions">
        <Button onClick={() => desk.show("shortcuts")}>{t.shortcuts}</Button>
        <Button onClick={() => desk.signOut()}>{t.signOut}</Button>
      </div>
    </Dialog>
  );
}

export function ShortcutsDialog(): JSX.Element {
  const t = useStrings();
  return (
    <Dialog title={t.shortcuts}>
      <dl class="keys">
        {Object.entries(t.keys).map(([key, effect]) => (
          <div>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
