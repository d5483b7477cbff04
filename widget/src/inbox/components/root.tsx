import type { ShopRole, StaffProfile } from "@askshelf/sdk/staff";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { App } from "../model/app.ts";
import { Desk } from "../model/desk.ts";
import { AppContext, DeskContext, useApp, useValue } from "./hooks.ts";
import { Button, Loading, Placeholder, Problem } from "./parts.tsx";
import { SignIn } from "./sign-in.tsx";
import { Workspace } from "./workspace.tsx";

export function Root({ app }: { app: App }): JSX.Element {
  useValue(app.locale);
  return (
    <AppContext.Provider value={app}>
      <Screen />
    </AppContext.Provider>
  );
}

function Screen(): JSX.Element {
  const { account, router, preferences, strings: t } = useApp();
  const state = useValue(account.state);
  const place = useValue(router.place);
  if (state.step === "loading") return <Loading />;
  if (state.step === "signed-out") return <SignIn ended={state.ended} />;

  const signOut = <Button onClick={() => account.identify(null)}>{t.signOut}</Button>;
  if (state.step === "failed") {
    return (
      <Placeholder icon="warning" title={t.inbox}>
        <Problem code={state.code} retry={() => account.load()} />
        {signOut}
      </Placeholder>
    );
  }

  const { profile } = state;
  const find = (id?: string) => profile.shops.find((shop) => shop.id === id);
  const shop = find(place.shop) ?? find(preferences.peek().shop) ?? profile.shops[0];
  if (shop) return <AtDesk key={shop.id} profile={profile} shop={shop} />;
  return (
    <Placeholder icon="lock" title={t.noShops}>
      {signOut}
    </Placeholder>
  );
}

function AtDesk({ profile, shop }: { profile: StaffProfile; shop: ShopRole }): JSX.Element | null {
  const app = useApp();
  const [desk, setDesk] = useState<Desk>();
  useLayoutEffect(() => {
    const opened = new Desk(app, profile, shop);
    setDesk(opened);
    return () => opened.close();
  }, [profile, shop]);

  if (!desk) return null;
  return (
    <DeskContext.Provider value={desk}>
      <Workspace />
    </DeskContext.Provider>
  );
}
