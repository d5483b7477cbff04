import type { GuideState } from "@askshelf/sdk/staff";
import { Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { Link } from "wouter-preact";
import {
  Badge,
  Button,
  common,
  confirm,
  Section,
  staff,
  Table,
  TimeAgo,
  toast,
  useShop,
} from "../../../kit/index.ts";
import { t } from "./strings.ts";

export function Versions({ state, onChange }: { state: GuideState; onChange(): unknown }): VNode {
  const { versions, current } = state;
  // The last row is the empty guide, which every shop starts with.
  const rows = [...versions, undefined];
  return (
    <Section title={t.versions}>
      <Table
        label={t.versions}
        rows={rows}
        rowKey={(row) => row?.id ?? ""}
        columns={[
          {
            title: t.versionColumn,
            cell: (row) =>
              row ? (
                <>
                  <Link href={`/teaching/guide/${row.id}`}>{t.version(row.version ?? 0)}</Link>{" "}
                  {row.id === current?.id && <Badge tone="success">{t.current}</Badge>}
                  {row.restoredVersion !== null && <small>{t.restored(row.restoredVersion)}</small>}
                </>
              ) : (
                t.emptyGuide
              ),
          },
          { title: t.when, cell: (row) => row && <TimeAgo time={row.publishedAt} /> },
          { title: t.author, cell: (row) => row?.author },
          {
            title: common.actions,
            kind: "actions",
            cell: (row) =>
              (row ? row.id !== current?.id : Boolean(current?.rules.length)) && (
                <RollBack small version={row?.version ?? 0} onDone={onChange} />
              ),
          },
        ]}
      />
    </Section>
  );
}

export function RollBack(props: { version: number; small?: boolean; onDone(): unknown }): VNode {
  const { version, small, onDone } = props;
  const shop = useShop().id;

  async function rollBack(): Promise<void> {
    const asked = {
      title: t.rollBackTitle(version),
      text: t.rollBackText,
      action: t.rollBackAction,
    };
    if (!(await confirm(asked))) return;
    await staff.call("POST /shops/:shop/guide/rollback", { shop, body: { version } });
    toast(t.restored(version));
    await onDone();
  }

  return (
    <Button small={small} icon={Undo2} onClick={rollBack}>
      {t.rollBack}
    </Button>
  );
}
