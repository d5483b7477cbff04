import "./inbox.css";
import { Inbox as InboxIcon } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Redirect, useSearchParams } from "wouter-preact";
import { defineStrings, locale, type Screen, useShop, Widget } from "../../kit/index.ts";
import { CONSOLE_PATH } from "../../kit/session.ts";

const t = defineStrings({ title: "Inbox" }, { title: "客服工作台" });

export const inbox: Screen = {
  path: "/inbox",
  title: () => t.title,
  icon: InboxIcon,
  role: "support",
  component: Inbox,
};

/** The widget's staff client finds the console's session where the SDK keeps it. */
function Inbox(): VNode {
  const shop = useShop();
  const [query] = useSearchParams();
  useEffect(() => {
    document.title = `${t.title} · ${shop.name} · Askshelf`;
  }, [t.title, shop.name]);

  // The inbox has a shop switcher of its own, which writes to the address.
  const chosen = query.get("shop") ?? shop.id;
  if (chosen !== shop.id) {
    return <Redirect to={`~${CONSOLE_PATH}/${encodeURIComponent(chosen)}/inbox`} replace />;
  }
  return (
    <div class="inbox-screen">
      <h1 class="visually-hidden">{t.title}</h1>
      <Widget mode="inbox" lang={locale.value} address-bar />
    </div>
  );
}
