import { ClipboardCheck } from "lucide-preact";
import type { VNode } from "preact";
import { Redirect, useLocation } from "wouter-preact";
import {
  formatNumber,
  Loaded,
  NotFound,
  Page,
  type Screen,
  staff,
  Tabs,
  useData,
  useShop,
} from "../../kit/index.ts";
import { List } from "./list.tsx";
import "./review.css";
import { Settings } from "./settings.tsx";
import { t } from "./strings.ts";

const VIEWS = ["alerts", "queue", "closed"] as const;

export const review: Screen = {
  path: "/review",
  title: () => t.title,
  icon: ClipboardCheck,
  role: "operator",
  component: Review,
};

function Review(): VNode {
  const shop = useShop().id;
  const [location] = useLocation();
  const part = location.slice("/review/".length);
  const view = VIEWS.find((one) => one === part);
  const counts = useData(
    async (options) => {
      const query = { limit: 1 };
      return (await staff.call("GET /shops/:shop/reviews", { shop, query }, options)).counts;
    },
    [],
    { everyMs: 30_000 },
  );
  if (part && !view && part !== "settings") return <NotFound />;

  const tabs = VIEWS.map((one) => {
    const count = one !== "closed" && counts.value?.[one];
    return {
      href: `/review/${one}`,
      label: t.views[one] + (count ? ` · ${formatNumber(count)}` : ""),
    };
  });
  return (
    <Page title={t.title} hint={t.hint}>
      <Tabs label={t.title} tabs={[...tabs, { href: "/review/settings", label: t.settings }]} />
      {view && <List key={view} view={view} onChange={counts.reload} />}
      {part === "settings" && <Settings />}
      {!part && (
        <Loaded data={counts}>
          {({ alerts }) => (
            <Redirect to={alerts > 0 ? "/review/alerts" : "/review/queue"} replace />
          )}
        </Loaded>
      )}
    </Page>
  );
}
