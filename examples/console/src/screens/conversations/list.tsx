import { MessagesSquare, SearchX } from "lucide-preact";
import type { VNode } from "preact";
import { Button, Empty, LinkButton, Notice, Page, useFilters } from "../../kit/index.ts";
import { ConversationTable } from "./conversation-table.tsx";
import { FilterBar } from "./filter-bar.tsx";
import { queryOf } from "./query.ts";
import { t } from "./strings.ts";
import "./list.css";

export function ConversationList(): VNode {
  const [filters, setFilters] = useFilters();
  const query = queryOf(filters);
  const leaveTopic = (): void => setFilters({ topic: "", name: "", since: "" });
  const empty = Object.values(query).some(Boolean) ? (
    <Empty icon={SearchX} title={t.noMatch} hint={query.q && t.noMatchHint}>
      <LinkButton href="/conversations">{t.showAll}</LinkButton>
    </Empty>
  ) : (
    <Empty icon={MessagesSquare} title={t.none} hint={t.noneHint} />
  );

  return (
    <Page title={t.title} hint={t.hint}>
      <FilterBar />
      {query.topic && (
        <Notice
          action={
            <Button small onClick={leaveTopic}>
              {t.showAll}
            </Button>
          }
        >
          {t.aboutTopic(filters.name ?? query.topic)}
        </Notice>
      )}
      <div class="card">
        <ConversationTable query={query} empty={empty} />
      </div>
    </Page>
  );
}
