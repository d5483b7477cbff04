import type { InboxView } from "@askshelf/sdk/staff";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fill } from "../text/format.ts";
import { useDesk, useSettled, useStrings } from "./hooks.ts";
import { Button, Loading, Placeholder, Problem, SearchField } from "./parts.tsx";
import { Row } from "./row.tsx";

const VIEWS: InboxView[] = ["waiting", "mine", "missed", "all"];

export function List(): JSX.Element {
  const { inbox } = useDesk();
  const t = useStrings();
  const { list, counts, calls, open } = inbox.getSnapshot();
  const isOwed = (view: InboxView): boolean =>
    view === "waiting" || (view === "mine" && calls.some(({ assignee }) => assignee));
  const [typed, setTyped] = useState("");
  const query = useSettled(typed.trim());
  useEffect(() => {
    if (query !== list.query) void inbox.show({ query });
  }, [query]);

  return (
    <section class="list" aria-label={t.conversations}>
      <p class="visually-hidden" role="status">
        {counts.waiting > 0 && fill(t.waitingCount, counts.waiting)}
      </p>
      <div class="views">
        {VIEWS.map((view) => (
          <button
            type="button"
            aria-pressed={view === list.view}
            onClick={() => inbox.show({ view })}
          >
            {t.views[view]}{" "}
            {view !== "all" && counts[view] > 0 && (
              <span class={isOwed(view) ? "count owed" : "count"}>{counts[view]}</span>
            )}
          </button>
        ))}
      </div>
      <SearchField label={t.search} value={typed} onSearch={setTyped} />
      <div class="rows">
        {list.error && <Problem code={list.error.code} retry={inbox.refresh} />}
        <ul>
          {list.rows.map((row) => (
            <Row key={row.id} row={row} isOpen={row.id === open?.id} />
          ))}
        </ul>
        {list.rows.length === 0 && !list.error && (list.loading ? <Loading /> : <Empty />)}
        {list.hasMore && (
          <Button class="button more" aria-disabled={list.loading} onClick={inbox.loadMore}>
            {list.loading ? t.loading : t.loadMore}
          </Button>
        )}
      </div>
    </section>
  );
}

function Empty(): JSX.Element {
  const { inbox } = useDesk();
  const t = useStrings();
  const { view, query } = inbox.getSnapshot().list;
  if (!query) return <Placeholder icon="check" title={t.empty[view]} />;
  return (
    <Placeholder icon="search" title={t.noMatches}>
      {view !== "all" && <Button onClick={() => inbox.show({ view: "all" })}>{t.searchAll}</Button>}
    </Placeholder>
  );
}
