import type { InboxView } from "@askshelf/sdk/staff";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useDesk, useSettled, useStrings } from "./hooks.ts";
import { Button, Placeholder, SearchField } from "./parts.tsx";
import { Row } from "./row.tsx";
import { Rows } from "./rows.tsx";

const VIEWS: InboxView[] = ["waiting", "mine", "missed", "all"];

export function List(): JSX.Element {
  const { inbox } = useDesk();
  const t = useStrings();
  const { list, counts, calls, open } = inbox.getSnapshot();
  const isOwed = (view: InboxView): boolean =>
    view === "waiting" || (view === "mine" && calls.some(({ assignee }) => assignee));
  const [typed, setTyped] = useState(list.query);
  const query = useSettled(typed.trim());
  useEffect(() => {
    if (query !== list.query) void inbox.show({ query });
  }, [query]);

  return (
    <>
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
      <Rows list={list} reader={inbox} empty={<Empty />}>
        {list.rows.map((row) => (
          <Row key={row.id} row={row} isOpen={row.id === open?.id} />
        ))}
      </Rows>
    </>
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
