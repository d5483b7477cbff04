import { Store } from "lucide-preact";
import type { VNode } from "preact";
import { Redirect, Route, Router, Switch } from "wouter-preact";
import { ConfirmHost } from "../kit/confirm.tsx";
import { Button, common, Empty, LinkButton, Loaded, useData } from "../kit/index.ts";
import { lastShop } from "../kit/preferences.ts";
import { CONSOLE_PATH, profile, refreshProfile, session, staff } from "../kit/session.ts";
import { ToastHost } from "../kit/toast.tsx";
import { Frame } from "./frame.tsx";
import { Lobby } from "./lobby.tsx";
import { SignIn } from "./sign-in.tsx";
import { t } from "./strings.ts";

export function App(): VNode {
  return (
    <Router base={CONSOLE_PATH}>
      {session.value.token ? <SignedIn key={session.value.token} /> : <SignIn />}
      <ConfirmHost />
      <ToastHost />
    </Router>
  );
}

function SignedIn(): VNode {
  const me = useData(refreshProfile);
  if (!profile.value) {
    return me.error ? (
      <Lobby title="Askshelf">
        <Loaded data={me}>{() => null}</Loaded>
      </Lobby>
    ) : (
      <span class="visually-hidden" role="status">
        {common.loading}
      </span>
    );
  }

  const { shops } = profile.value;
  const usual = shops.find(({ id }) => id === lastShop.peek()) ?? shops[0];
  if (!usual) {
    return (
      <Lobby title={t.noShop}>
        <Empty icon={Store} title={t.noShopHint}>
          <Button onClick={staff.signOut}>{t.signOut}</Button>
        </Empty>
      </Lobby>
    );
  }
  return (
    <Switch>
      <Route path="/:shop" nest>
        {(params) => {
          const shop = shops.find(({ id }) => id === params.shop);
          return shop ? <Frame key={shop.id} shop={shop} /> : <UnknownShop />;
        }}
      </Route>
      <Redirect to={`/${usual.id}`} replace />
    </Switch>
  );
}

function UnknownShop(): VNode {
  return (
    <Lobby title={t.unknownShop}>
      <LinkButton href={`~${CONSOLE_PATH}`}>{common.toStart}</LinkButton>
    </Lobby>
  );
}
