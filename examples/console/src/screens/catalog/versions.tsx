import type { CatalogVersion } from "@askshelf/sdk/staff";
import { History } from "lucide-preact";
import type { VNode } from "preact";
import { useSearchParams } from "wouter-preact";
import {
  Badge,
  Button,
  type Column,
  common,
  confirm,
  Empty,
  formatNumber,
  LinkButton,
  Loaded,
  Section,
  staff,
  Table,
  TimeAgo,
  toast,
  useData,
  useShop,
} from "../../kit/index.ts";
import { LONG_WORK } from "./import/send-import.ts";
import { t } from "./strings.ts";

export function Versions(): VNode {
  const shop = useShop().id;
  const before = Number(useSearchParams()[0].get("before")) || undefined;
  const data = useData(
    async (options) =>
      (await staff.call("GET /shops/:shop/catalog/versions", { shop, query: { before } }, options))
        .versions,
    [before],
  );
  const current = before ? undefined : data.value?.[0];
  const oldest = data.value?.at(-1)?.version ?? 1;

  async function rollBack(version: number): Promise<void> {
    const question = { title: t.askRollBack(version), text: t.rollBackText, action: t.rollBack };
    if (!(await confirm(question))) return;
    const route = "POST /shops/:shop/catalog/versions/:version/restore";
    await staff.call(route, { shop, version }, LONG_WORK);
    toast(t.rolledBack(version));
    await data.reload();
  }

  const columns: Column<CatalogVersion>[] = [
    {
      title: t.version,
      cell: (row) => (
        <>
          <strong>{t.numbered(row.version)}</strong>{" "}
          {row === current && <Badge tone="success">{t.current}</Badge>}
          <small>{describeSource(row.source)}</small>
        </>
      ),
    },
    { title: t.when, cell: (row) => <TimeAgo time={row.createdAt} /> },
    { title: t.added, kind: "number", cell: (row) => formatNumber(row.added) },
    { title: t.changed, kind: "number", cell: (row) => formatNumber(row.changed) },
    { title: t.removed, kind: "number", cell: (row) => formatNumber(row.removed) },
    {
      title: common.actions,
      kind: "actions",
      cell: (row) =>
        row !== current && (
          <Button small onClick={() => rollBack(row.version)}>
            {t.rollBack}
          </Button>
        ),
    },
  ];

  const empty = (
    <Empty icon={History} title={t.noProducts} hint={t.noVersionsHint}>
      <LinkButton href="/catalog">{t.import}</LinkButton>
    </Empty>
  );
  return (
    <Section title={t.versions} hint={t.versionsHint}>
      <Loaded data={data} empty={empty}>
        {(rows) => (
          <Table label={t.versions} rows={rows} rowKey={(row) => row.version} columns={columns} />
        )}
      </Loaded>
      {(before || oldest > 1) && (
        <div class="row">
          {before && <LinkButton href="/catalog/versions">{t.newest}</LinkButton>}
          {oldest > 1 && (
            <LinkButton href={`/catalog/versions?before=${oldest}`}>{t.older}</LinkButton>
          )}
        </div>
      )}
    </Section>
  );
}

/** The server names a rollback after the version that it copies. */
function describeSource(source: string): string {
  const copied = /^version (\d+)$/.exec(source)?.[1];
  return copied ? t.rolledBack(Number(copied)) : source;
}
