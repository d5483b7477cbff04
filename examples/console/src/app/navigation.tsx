import { LogOut, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { Link, useLocation } from "wouter-preact";
import { Button, common, profile, type Screen, Select, staff, useShop } from "../kit/index.ts";
import { CONSOLE_PATH } from "../kit/session.ts";
import { Preferences } from "./parts.tsx";
import { t } from "./strings.ts";

interface Props {
  screens: Screen[];
  current?: Screen;
  /** By the screen's path. */
  badges: Record<string, VNode | null>;
  onNavigate(): void;
}

export function Navigation({ screens, current, badges, onNavigate }: Props): VNode {
  const shop = useShop();
  const [, navigate] = useLocation();
  const { user, shops = [], mayAddShops } = profile.value ?? {};

  function switchShop(id: string): void {
    const isSameRole = shops.some((other) => other.id === id && other.role === shop.role);
    navigate(`~${CONSOLE_PATH}/${id}${(isSameRole && current?.path) || ""}`);
  }

  return (
    <div class="sidebar-body">
      <Select
        label={t.shop}
        hideLabel
        value={shop.id}
        onChange={switchShop}
        options={shops.map(({ id, name }) => [id, name])}
      />
      {mayAddShops && (
        <Link href="/setup/new" className="add-shop" onClick={onNavigate}>
          <Plus aria-hidden="true" />
          {t.addShop}
        </Link>
      )}
      <nav aria-label={t.screens}>
        {screens.map((screen) => (
          <Link
            key={screen.path}
            href={screen.path}
            aria-current={screen === current ? "page" : undefined}
            onClick={onNavigate}
          >
            <screen.icon aria-hidden="true" />
            {screen.title()}
            {badges[screen.path]}
          </Link>
        ))}
      </nav>
      <div class="row spread">
        <Preferences />
      </div>
      <div class="account">
        <div>
          <strong>{user?.displayName}</strong>
          <small>
            {user?.username} · {common.roles[shop.role]}
          </small>
        </div>
        <Button
          variant="quiet"
          small
          icon={LogOut}
          aria-label={t.signOut}
          onClick={staff.signOut}
        />
      </div>
    </div>
  );
}
