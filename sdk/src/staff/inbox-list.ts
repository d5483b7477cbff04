import type { InboxRow } from "@askshelf/protocol";
import type { AskshelfError } from "../errors.ts";
import type { StaffClient } from "./client.ts";
import type { InboxList } from "./inbox-snapshot.ts";

const PAGE_SIZE = 30;
const LARGEST_PAGE = 200;

export interface ListReader {
  /** Shows another view or search, from its first page. */
  show(filter: Partial<Pick<InboxList, "view" | "query">>): Promise<void>;
  loadMore(): Promise<void>;
  /** Reads the list again. A failure is put in `list.error`, and the rows stay. */
  refresh(): Promise<void>;
}

/** Rereads all the rows shown, since any may have moved. One read runs at a time. */
export function createListReader(
  client: StaffClient,
  shop: string,
  signal: AbortSignal,
  current: () => InboxList,
  update: (change: Partial<InboxList>) => void,
): ListReader {
  let wanted = PAGE_SIZE;
  let isStale = false;
  let reading: Promise<void> | undefined;

  async function read({ view, query: q }: InboxList, count: number): Promise<Partial<InboxList>> {
    // By id, since a row can move from one page to the next between two requests.
    const rows = new Map<string, InboxRow>();
    let after: string | undefined;
    try {
      do {
        const query = { view, q, after, limit: Math.min(count - rows.size, LARGEST_PAGE) };
        const page = await client.call(
          "GET /shops/:shop/conversations",
          { shop, query },
          { signal },
        );
        for (const row of page.conversations) rows.set(row.id, row);
        after = page.next ?? undefined;
      } while (after && rows.size < count);
      return { rows: [...rows.values()], hasMore: Boolean(after), error: undefined };
    } catch (error) {
      return { error: error as AskshelfError };
    }
  }

  async function readWhileStale(): Promise<void> {
    do {
      isStale = false;
      const [asked, count] = [current(), wanted];
      const result = await read(asked, count);
      const { view, query } = current();
      const isAnswer = view === asked.view && query === asked.query && count === wanted;
      if (isAnswer && !signal.aborted) update({ ...result, loading: false });
    } while (isStale && !signal.aborted);
    reading = undefined;
  }

  function refresh(): Promise<void> {
    isStale = true;
    reading ??= readWhileStale();
    return reading;
  }

  return {
    refresh,
    show(filter) {
      wanted = PAGE_SIZE;
      update({ ...filter, rows: [], hasMore: false, loading: true, error: undefined });
      return refresh();
    },
    loadMore() {
      wanted = current().rows.length + PAGE_SIZE;
      update({ loading: true });
      return refresh();
    },
  };
}
