import type { Period, Statistics } from "@askshelf/sdk/staff";
import { ChartColumn, Download } from "lucide-preact";
import type { VNode } from "preact";
import {
  Button,
  Empty,
  LinkButton,
  Loaded,
  locale,
  may,
  Notice,
  oneOf,
  Page,
  type Screen,
  Select,
  saveFile,
  staff,
  useData,
  useFilters,
  useShop,
} from "../../kit/index.ts";
import { setup } from "../setup/index.tsx";
import { MeasureCard } from "./measure-card.tsx";
import { ADVISER, COST, type Measure, MODEL, PEOPLE } from "./measures.ts";
import { t } from "./strings.ts";
import { Topics } from "./topics.tsx";
import "./overview.css";

export const overview: Screen = {
  path: "/overview",
  title: () => t.title,
  icon: ChartColumn,
  role: "operator",
  component: Overview,
};

const PERIODS: Period[] = ["today", "7d", "30d", "90d"];
const MY_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

function Overview(): VNode {
  const shop = useShop();
  const [filters, setFilters] = useFilters();
  const period = oneOf(PERIODS, filters.period) ?? "7d";
  const zone = filters.zone === "shop" ? "shop" : "mine";
  const query = { period, timeZone: zone === "mine" ? MY_ZONE : undefined };
  const data = useData(
    (options) => staff.call("GET /shops/:shop/statistics", { shop: shop.id, query }, options),
    [query],
    { everyMs: 60_000 },
  );
  const { timeZone = MY_ZONE, shopTimeZone } = data.value ?? {};

  async function exportSeries(): Promise<void> {
    const input = { shop: shop.id, query: { ...query, locale: locale.value } };
    const csv = await staff.call("GET /shops/:shop/statistics.csv", input);
    saveFile(`${shop.id}-statistics-${period}.csv`, csv);
  }

  const actions = (
    <>
      <fieldset class="periods" aria-label={t.period}>
        {PERIODS.map((one) => (
          <button
            key={one}
            type="button"
            aria-pressed={one === period}
            onClick={() => setFilters({ period: one })}
          >
            {t.periods[one]}
          </button>
        ))}
      </fieldset>
      {(zone === "shop" || (shopTimeZone && shopTimeZone !== MY_ZONE)) && (
        <Select
          label={t.zone}
          hideLabel
          value={zone}
          options={Object.entries(t.zones)}
          onChange={(zone) => setFilters({ zone })}
        />
      )}
      <Button icon={Download} onClick={exportSeries}>
        {t.export}
      </Button>
    </>
  );

  return (
    <Page title={t.title} hint={t.zoneHint(timeZone.replaceAll("_", " "))} actions={actions}>
      <Loaded
        data={data}
        isEmpty={({ totals }) => !Object.values(totals).some(Boolean)}
        empty={
          <div class="card">
            <Empty icon={ChartColumn} title={t.none} hint={t.noneHint}>
              {may(shop, setup.role) && (
                <LinkButton variant="primary" href={setup.path}>
                  {setup.title()}
                </LinkButton>
              )}
            </Empty>
          </div>
        }
      >
        {(statistics) => (
          <>
            {statistics.samples > 0 && <Notice>{t.samples(statistics.samples)}</Notice>}
            <Group title={t.groups.adviser} measures={ADVISER} {...{ statistics, period }} />
            <Topics query={query} />
            <Group title={t.groups.people} measures={PEOPLE} {...{ statistics, period }} />
            <Group
              title={t.groups.model}
              measures={may(shop, "owner") ? [...MODEL, COST] : MODEL}
              {...{ statistics, period }}
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}

interface GroupProps {
  title: string;
  measures: Measure[];
  statistics: Statistics;
  period: Period;
}

function Group({ title, measures, ...shared }: GroupProps): VNode {
  return (
    <section class="measures">
      <h2>{title}</h2>
      <div>
        {measures.map((measure) => (
          <MeasureCard key={measure.name} measure={measure} {...shared} />
        ))}
      </div>
    </section>
  );
}
