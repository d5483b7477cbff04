import type { ConversationFilters, InboxRow } from "@askshelf/sdk/staff";
import type { ComponentChildren, VNode } from "preact";
import { Link } from "wouter-preact";
import {
  Badge,
  type Column,
  may,
  Paged,
  staff,
  Table,
  TimeAgo,
  useShop,
  withoutMarkdown,
} from "../../kit/index.ts";
import { anonymousName, KindBadge } from "../shoppers/labels.tsx";
import { t } from "./strings.ts";

interface Props {
  query: ConversationFilters;
  empty: ComponentChildren;
}

export function ConversationTable({ query, empty }: Props): VNode {
  const shop = useShop().id;
  const columns: Column<InboxRow>[] = [
    { title: t.conversation, cell: (row) => <Opening row={row} /> },
    ...(query.shopper
      ? []
      : [{ title: t.shopper, cell: (row: InboxRow) => <Shopper row={row} /> }]),
    { title: t.marks, cell: marksOf },
    { title: t.active, kind: "number", cell: ({ updatedAt }) => <TimeAgo time={updatedAt} /> },
  ];

  return (
    <Paged
      keys={[query]}
      empty={empty}
      load={async (after, options) => {
        const input = { shop, query: { ...query, after } };
        const page = await staff.call("GET /shops/:shop/conversations", input, options);
        return { rows: page.conversations, next: page.next };
      }}
    >
      {(rows) => (
        <div class="conversation-table">
          <Table label={t.title} rows={rows} rowKey={({ id }) => id} columns={columns} />
        </div>
      )}
    </Paged>
  );
}

function Opening({ row: { id, title, last } }: { row: InboxRow }): VNode {
  const said = last?.role === "assistant" ? withoutMarkdown(last.text) : last?.text;
  return (
    <>
      <Link className="row-title" href={`/conversations/${id}`}>
        {title || t.untitled}
      </Link>
      {last && <small class="row-excerpt">{t.lastBy[last.role] + said}</small>}
    </>
  );
}

function Shopper({ row: { shopperId, shopperName } }: { row: InboxRow }): VNode {
  const name = shopperName ?? anonymousName(shopperId);
  if (!may(useShop(), "operator")) return <span class="shopper-name">{name}</span>;
  return (
    <Link className="shopper-name" href={`/shoppers/${shopperId}`}>
      {name}
    </Link>
  );
}

function marksOf({ state, missed, handedOff, thumbsDown, kind }: InboxRow): VNode | null {
  const marks = [
    state !== "ai" && (
      <Badge tone={state === "waiting" ? "warning" : "success"}>{t.states[state]}</Badge>
    ),
    state === "ai" && missed && <Badge tone="warning">{t.missed}</Badge>,
    state === "ai" && !missed && handedOff && <Badge>{t.handedOff}</Badge>,
    thumbsDown && <Badge tone="danger">{t.thumbsDown}</Badge>,
    kind !== "real" && <KindBadge kind={kind} />,
  ];
  return marks.some(Boolean) ? <span class="marks">{marks}</span> : null;
}
