import type { CaseFilters, CasePage, CaseRow, CaseView } from "@askshelf/protocol";
import { createStore, type Store } from "../store.ts";
import type { StaffClient } from "./client.ts";
import type { Inbox } from "./inbox.ts";
import {
  createListReader,
  type ListReader,
  type LiveList,
  type PageReader,
  readRows,
} from "./live-list.ts";
import { oneAtATime } from "./one-at-a-time.ts";
import { type CaseActions, keepShopperCases, type ShopperCases } from "./shopper-cases.ts";

/** The highest limit that a member of staff can have. */
const MOST_HELD = 1000;

interface CaseListFilter {
  /** While it is unset, the list is empty and is not read. */
  view?: CaseView;
}

export interface CasesSnapshot {
  counts: CasePage["counts"];
  /** This user's open cases. */
  mine: CaseRow[];
  list: LiveList<CaseRow> & CaseListFilter;
  /** Of the conversation that is open in the inbox. */
  shopper?: ShopperCases;
}

export interface CasesOptions {
  shop: string;
  /** Called once each time that a case comes to this user while the inbox is open. */
  onAssigned?(row: CaseRow): void;
}

export interface Cases extends Store<CasesSnapshot>, ListReader<CaseListFilter>, CaseActions {}

/** One shop's cases. They keep current by the inbox's stream, and end when it is closed. */
export function createCases(client: StaffClient, inbox: Inbox, options: CasesOptions): Cases {
  const { shop, onAssigned } = options;
  const [store, update] = createStore<CasesSnapshot>({
    counts: { open: 0, mine: 0, unassigned: 0, review: 0 },
    mine: [],
    list: { rows: [], hasMore: false, loading: false },
  });
  const now = store.getSnapshot;
  const life = new AbortController();
  const { signal } = life;
  let held: Set<string> | undefined;

  function pagesOf(filters: CaseFilters): PageReader<CaseRow> {
    return async (paging) => {
      const query = { ...filters, ...paging };
      const page = await client.call("GET /shops/:shop/cases", { shop, query }, { signal });
      if (filters.view) update({ counts: page.counts });
      return { rows: page.cases, next: page.next };
    };
  }

  const list = createListReader<CaseRow, CaseListFilter>(
    ({ view }) => (view ? pagesOf({ view }) : async () => ({ rows: [], next: null })),
    signal,
    () => now().list,
    (list) => update({ list }),
  );

  const refreshMine = oneAtATime(async () => {
    // After a failure, the next change or reconnection reads them again.
    const read = await readRows(pagesOf({ view: "mine" }), MOST_HELD).catch(() => undefined);
    if (!read) return;
    const fresh = read.rows.filter(({ id }) => held && !held.has(id));
    held = new Set(read.rows.map(({ id }) => id));
    update({ mine: read.rows });
    for (const row of fresh) onAssigned?.(row);
  }, signal);

  const shopper = keepShopperCases(
    client,
    (conversation) => pagesOf({ conversation }),
    signal,
    () => now().shopper,
    (shopper) => update({ shopper }),
  );

  async function refresh(): Promise<void> {
    await Promise.all([refreshMine(), list.refresh(), shopper.refresh()]);
  }

  let status = inbox.getSnapshot().connection === "live" ? undefined : inbox.getSnapshot().counts;
  inbox.subscribe(({ connection, error, counts, open }) => {
    if (connection === "closed" && !error) return life.abort();
    const conversationId = open?.gone ? undefined : open?.id;
    if (conversationId !== now().shopper?.conversationId) shopper.follow(conversationId);
    // Every `status` event brings a new object, and any change of a case sends one.
    if (counts !== status) void refresh();
    status = counts;
  });

  return { ...store, ...list, ...shopper.actions, refresh };
}
