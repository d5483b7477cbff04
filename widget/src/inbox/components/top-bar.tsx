import type { JSX } from "preact";
import { useDesk, useStrings, useValue } from "./hooks.ts";
import { Icon } from "./icon.tsx";
import { Avatar, Button, IconButton } from "./parts.tsx";

export function TopBar(): JSX.Element {
  const desk = useDesk();
  const t = useStrings();
  const { app, profile, shop } = desk;
  const { muted } = useValue(app.preferences);
  const permission = useValue(app.alerts.permission);
  const canSound = useValue(app.alerts.canSound);

  function switchShop({ currentTarget: { value } }: JSX.TargetedEvent<HTMLSelectElement>): void {
    app.prefer({ shop: value });
    app.router.go({ shop: value });
  }

  return (
    <div class="top-bar">
      <span class="mark">
        <Icon name="inbox" />
      </span>
      {profile.shops.length > 1 ? (
        <select aria-label={t.shop} value={shop.id} onChange={switchShop}>
          {profile.shops.map(({ id, name }) => (
            <option value={id}>{name}</option>
          ))}
        </select>
      ) : (
        <b class="clipped">{shop.name}</b>
      )}
      <span class="spacer" />
      {!muted && !canSound && (
        <Button class="button quiet wide-only" onClick={app.alerts.unlockSound}>
          {t.soundBlocked}
        </Button>
      )}
      {permission === "default" && (
        <Button class="button quiet wide-only" onClick={() => app.alerts.askPermission()}>
          <Icon name="bell" />
          {t.notify}
        </Button>
      )}
      <IconButton
        icon={muted ? "muted" : "sound"}
        label={t.sound}
        aria-pressed={!muted}
        onClick={() => app.prefer({ muted: !muted })}
      />
      <Button
        class="icon-button"
        aria-label={t.settings}
        title={t.settings}
        onClick={() => desk.show("settings")}
      >
        <Avatar id={profile.user.id} name={profile.user.displayName} />
      </Button>
    </div>
  );
}
