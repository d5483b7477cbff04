import { Settings as SettingsIcon } from "lucide-preact";
import type { VNode } from "preact";
import { type Screen, TabbedPage } from "../../kit/index.ts";
import { Channels } from "./channels.tsx";
import { General } from "./general.tsx";
import { Keys } from "./keys.tsx";
import { Retention } from "./retention.tsx";
import { Service } from "./service.tsx";
import { t } from "./strings.ts";
import { Webhooks } from "./webhooks.tsx";

export const settings: Screen = {
  path: "/settings",
  title: () => t.title,
  icon: SettingsIcon,
  role: "owner",
  component: Settings,
};

function Settings(): VNode {
  return (
    <TabbedPage
      title={t.title}
      tabs={[
        { href: "/settings", label: t.shop, component: General },
        { href: "/settings/service", label: t.service, component: Service },
        { href: "/settings/channels", label: t.channelsTab, component: Channels },
        { href: "/settings/retention", label: t.retention, component: Retention },
        { href: "/settings/keys", label: t.keysTab, component: Keys },
        { href: "/settings/webhooks", label: t.webhooks, component: Webhooks },
      ]}
    />
  );
}
