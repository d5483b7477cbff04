import type { ShopperRow } from "@askshelf/sdk/staff";
import { SearchX, Users } from "lucide-preact";
import type { VNode } from "preact";
import { Link } from "wouter-preact";
import {
  type Column,
  Empty,
  formatNumber,
  oneOf,
  Page,
  Paged,
  SearchField,
  Select,
  staff,
  Table,
  TimeAgo,
  useFilters,
  useShop,
} from "../../kit/index.ts";
import { KindBadge, nameOf, textOf } from "./labels.tsx";
import { t } from "./strings.ts";

export function ShopperList(): VNode {
  const shop = useShop().id;
  const [filters, setFilters] = useFilters();
  const signedIn = oneOf(["true", "false"], filters.signedIn);
  const query = { q: filters.q, signedIn: signedIn && signedIn === "true" };
  const columns: Column<ShopperRow>[] = [
    { title: t.shopper, cell: (shopper) => <Who shopper={shopper} /> },
    { title: t.firstSeen, cell: ({ firstSeenAt }) => <TimeAgo time={firstSeenAt} /> },
    { title: t.lastActive, cell: ({ lastActiveAt }) => <TimeAgo time={lastActiveAt} /> },
    { title: t.conversations, kind: "number", cell: (one) => formatNumber(one.conversations) },
  ];

  return (
    <Page title={t.title} hint={t.hint}>
      <div class="card">
        <search class="filter-search">
          <SearchField
            placeholder={t.search}
            value={query.q ?? ""}
            onSearch={(q) => setFilters({ q })}
          />
          <Select<string>
            label={t.who}
            hideLabel
            value={signedIn ?? ""}
            options={Object.entries(t.signIns)}
            onChange={(signedIn) => setFilters({ signedIn })}
          />
        </search>
        <Paged
          keys={[query]}
          empty={
            query.q || signedIn ? (
              <Empty icon={SearchX} title={t.noMatch} />
            ) : (
              <Empty icon={Users} title={t.none} hint={t.noneHint} />
            )
          }
          load={async (after, options) => {
            const input = { shop, query: { ...query, after } };
            const page = await staff.call("GET /shops/:shop/shoppers", input, options);
            return { rows: page.shoppers, next: page.next };
          }}
        >
          {(rows) => (
            <Table label={t.title} rows={rows} rowKey={({ id }) => id} columns={columns} />
          )}
        </Paged>
      </div>
    </Page>
  );
}

function Who({ shopper }: { shopper: ShopperRow }): VNode {
  const { id, kind, identity, contact } = shopper;
  const detail = identity?.claims.email ?? contact ?? identity?.subject;
  return (
    <>
      <span class="row">
        <Link className="row-title" href={`/shoppers/${id}`}>
          {nameOf(shopper)}
        </Link>
        <KindBadge kind={kind} />
      </span>
      {detail && detail !== nameOf(shopper) && <small class="row-excerpt">{textOf(detail)}</small>}
    </>
  );
}
