import type { AskshelfError } from "../errors.ts";
import { oneAtATime } from "./one-at-a-time.ts";

const PAGE_SIZE = 30;
const LARGEST_PAGE = 200;

export interface LiveList<Row> {
  rows: Row[];
  hasMore: boolean;
  /** Another view, search or page is on its way. A live refresh does not set it. */
  loading: boolean;
  error?: AskshelfError;
}

export interface ListReader<Filter> {
  /** Shows another view or search, from its first page. */
  show(filter: Partial<Filter>): Promise<void>;
  loadMore(): Promise<void>;
  /** Reads the list again. A failure is put in `list.error`, and the rows stay. */
  refresh(): Promise<void>;
}

export type PageReader<Row> = (paging: {
  after?: string;
  limit: number;
}) => Promise<{ rows: Row[]; next: string | null }>;

/** The first `count` rows, over as many pages as that takes. */
export async function readRows<Row extends { id: string }>(
  readPage: PageReader<Row>,
  count: number,
): Promise<Pick<LiveList<Row>, "rows" | "hasMore">> {
  // By id, since a row can move from one page to the next between two requests.
  const rows = new Map<string, Row>();
  let after: string | undefined;
  do {
    const page = await readPage({ after, limit: Math.min(count - rows.size, LARGEST_PAGE) });
    for (const row of page.rows) rows.set(row.id, row);
    after = page.next ?? undefined;
  } while (after && rows.size < count);
  return { rows: [...rows.values()], hasMore: Boolean(after) };
}

/** Rereads all the rows shown, since any may have moved. One read runs at a time. */
export function createListReader<Row extends { id: string }, Filter>(
  pagesOf: (filter: Filter) => PageReader<Row>,
  signal: AbortSignal,
  current: () => LiveList<Row> & Filter,
  set: (list: LiveList<Row> & Filter) => void,
): ListReader<Filter> {
  let wanted = { count: PAGE_SIZE };

  const refresh = oneAtATime(async () => {
    const asked = wanted;
    const result = await readRows(pagesOf(current()), asked.count).catch(
      (error: AskshelfError) => ({ error }),
    );
    if (asked === wanted && !signal.aborted) {
      set({ ...current(), error: undefined, ...result, loading: false });
    }
  }, signal);

  return {
    refresh,
    show(filter) {
      wanted = { count: PAGE_SIZE };
      set({ ...current(), ...filter, rows: [], hasMore: false, loading: true, error: undefined });
      return refresh();
    },
    loadMore() {
      wanted = { count: current().rows.length + PAGE_SIZE };
      set({ ...current(), loading: true });
      return refresh();
    },
  };
}
