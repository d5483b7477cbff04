import type { Sample } from "@askshelf/sdk/staff";
import { BookMarked } from "lucide-preact";
import type { VNode } from "preact";
import { Link, useSearchParams } from "wouter-preact";
import {
  Button,
  Empty,
  LinkButton,
  Loaded,
  Select,
  staff,
  Table,
  TextField,
  TimeAgo,
  useData,
  useSettled,
  useShop,
} from "../../../kit/index.ts";
import { StagePage } from "../parts/stage-page.tsx";
import { SampleStatus } from "./sample-view.tsx";
import { t } from "./strings.ts";

const PAGE_SIZE = 20;

export function SampleList(): VNode {
  const shop = useShop().id;
  const [search, setSearch] = useSearchParams();
  const [typed, show] = [search.get("q") ?? "", search.get("show") ?? ""];
  const page = Math.max(1, Number.parseInt(search.get("page") ?? "", 10) || 1);
  const offset = (page - 1) * PAGE_SIZE;
  const query = { q: useSettled(typed), retired: show === "retired", offset, limit: PAGE_SIZE };
  const data = useData(
    (options) => staff.call("GET /shops/:shop/samples", { shop, query }, options),
    [query],
  );

  function go(change: { q?: string; show?: string; page?: string }): void {
    const entries = Object.entries({ q: typed, show, ...change }).filter(([, value]) => value);
    setSearch(entries, { replace: "q" in change });
  }

  const empty =
    query.q || query.retired ? (
      <Empty icon={BookMarked} title={query.q ? t.noneFound : t.noneRetired} />
    ) : (
      <Empty icon={BookMarked} title={t.none} hint={t.noneHint}>
        <LinkButton href="/teaching/chat" variant="primary">
          {t.start}
        </LinkButton>
      </Empty>
    );

  return (
    <StagePage hint={t.hint}>
      <div class="card">
        <div class="sample-filters">
          <TextField
            type="search"
            label={t.search}
            hideLabel
            placeholder={t.search}
            maxLength={200}
            value={typed}
            onChange={(q) => go({ q })}
          />
          <Select
            label={t.show}
            hideLabel
            value={query.retired ? "retired" : ""}
            onChange={(value) => go({ show: value })}
            options={[
              ["", t.inUse],
              ["retired", t.retired],
            ]}
          />
        </div>
        <Loaded data={data} isEmpty={({ total }) => total === 0} empty={empty}>
          {({ samples, total }) => {
            const lastPage = Math.ceil(total / PAGE_SIZE);
            return (
              <>
                <SampleTable samples={samples} />
                {(lastPage > 1 || page > 1) && (
                  <div class="row spread">
                    <Button
                      small
                      disabled={page === 1}
                      onClick={() => go({ page: `${Math.min(page - 1, lastPage)}` })}
                    >
                      {t.previous}
                    </Button>
                    {page <= lastPage && (
                      <small>{t.range(offset + 1, offset + samples.length, total)}</small>
                    )}
                    <Button
                      small
                      disabled={page >= lastPage}
                      onClick={() => go({ page: `${page + 1}` })}
                    >
                      {t.next}
                    </Button>
                  </div>
                )}
              </>
            );
          }}
        </Loaded>
      </div>
    </StagePage>
  );
}

function SampleTable({ samples }: { samples: Sample[] }): VNode {
  return (
    <Table
      label={t.samples}
      rows={samples}
      rowKey={({ id }) => id}
      columns={[
        {
          title: t.question,
          cell: ({ id, question, note }) => (
            <>
              <Link href={`/teaching/samples/${id}`} className="clamped">
                {question}
              </Link>
              <small>
                <span class="clamped">{note}</span>
              </small>
            </>
          ),
        },
        { title: t.status, cell: (sample) => <SampleStatus sample={sample} /> },
        { title: t.added, cell: ({ createdAt }) => <TimeAgo time={createdAt} /> },
      ]}
    />
  );
}
