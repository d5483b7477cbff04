import type { ShopRole } from "@askshelf/sdk/staff";
import { Menu, TriangleAlert, X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useErrorBoundary, useRef, useState } from "preact/hooks";
import { Link, Redirect, useLocation } from "wouter-preact";
import { Button, common, describeError, Empty, may, NotFound, Page } from "../kit/index.ts";
import { lastShop } from "../kit/preferences.ts";
import { ShopContext } from "../kit/screen.ts";
import { inbox } from "../screens/inbox/index.tsx";
import { SCREENS } from "../screens/index.ts";
import { Navigation } from "./navigation.tsx";
import { Brand } from "./parts.tsx";
import { t } from "./strings.ts";
import { useWaitingBadge } from "./waiting.tsx";

/** The navigation, and the screen that the address names. */
export function Frame({ shop }: { shop: ShopRole }): VNode {
  const [location] = useLocation();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const main = useRef<HTMLElement>(null);
  const waiting = useWaitingBadge(shop.id);
  const allowed = SCREENS.filter(({ role }) => may(shop, role));
  const screens = allowed.filter(({ partOf }) => !partOf);
  const part = allowed.find(({ path, partOf }) => partOf && location.startsWith(`${path}/`));
  const current = part ?? screens.find(({ path }) => `${location}/`.startsWith(`${path}/`));
  const marked = part ? screens.find(({ path }) => path === part.partOf) : current;

  useEffect(() => {
    lastShop.value = shop.id;
  }, [shop.id]);
  useEffect(() => scrollTo(0, 0), [location]);

  function enterScreen(): void {
    setMenuOpen(false);
    main.current?.focus({ preventScroll: true });
  }

  if (location === "/" && screens[0]) return <Redirect to={screens[0].path} replace />;
  return (
    <ShopContext.Provider value={shop}>
      <div class="frame" data-menu={isMenuOpen ? "open" : "closed"}>
        <header class="sidebar">
          <button type="button" class="skip button primary" onClick={enterScreen}>
            {t.skip}
          </button>
          <div class="sidebar-top">
            <Brand />
            <span class="sidebar-shop">{shop.name}</span>
            {waiting && !isMenuOpen && (
              <Link href={inbox.path} className="sidebar-waiting">
                {waiting}
              </Link>
            )}
            <Button
              variant="quiet"
              icon={isMenuOpen ? X : Menu}
              aria-label={t.menu}
              aria-expanded={isMenuOpen}
              onClick={() => setMenuOpen(!isMenuOpen)}
            />
          </div>
          <Navigation
            screens={screens}
            current={marked}
            badges={{ [inbox.path]: waiting }}
            onNavigate={enterScreen}
          />
        </header>
        <main ref={main} tabIndex={-1}>
          <Contained key={current?.path}>
            {current ? <current.component /> : <NotFound />}
          </Contained>
        </main>
      </div>
    </ShopContext.Provider>
  );
}

/** A fault in one screen leaves the navigation working. */
function Contained({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error, retry] = useErrorBoundary((fault) => reportError(fault));
  if (!error) return children;
  return (
    <Page title={t.crashed}>
      <Empty icon={TriangleAlert} title={describeError(error)}>
        <Button onClick={retry}>{common.retry}</Button>
      </Empty>
    </Page>
  );
}
