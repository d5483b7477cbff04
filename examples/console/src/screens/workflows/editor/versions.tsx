import type { WorkflowDetails } from "@askshelf/sdk/staff";
import type { VNode } from "preact";
import {
  Badge,
  Button,
  common,
  Empty,
  formatNumber,
  Section,
  staff,
  Table,
  TimeAgo,
  toast,
  useShop,
} from "../../../kit/index.ts";
import { t as shared } from "../strings.ts";
import { t } from "./strings.ts";

interface Props {
  published: WorkflowDetails | null;
  onLoad(yaml: string): void;
}

export function Versions({ published, onLoad }: Props): VNode {
  const shop = useShop().id;
  if (!published) {
    return (
      <div class="card">
        <Empty title={t.neverPublished} />
      </div>
    );
  }
  const { name, versions } = published;

  async function load(version: number): Promise<void> {
    const { yaml } = await staff.call("GET /shops/:shop/workflows/:name", {
      shop,
      name,
      query: { version },
    });
    onLoad(yaml);
    toast(t.loaded(version));
  }

  return (
    <Section title={t.versions} hint={t.versionsHint}>
      <Table
        label={t.versions}
        rows={versions}
        rowKey={(row) => row.version}
        columns={[
          {
            title: shared.version,
            cell: ({ version }) => (
              <span class="row">
                <strong>{t.version(version)}</strong>
                {version === published.version && <Badge tone="success">{t.newest}</Badge>}
              </span>
            ),
          },
          { title: t.author, cell: (row) => row.author ?? t.shipped },
          {
            title: t.publishedAt,
            cell: (row) => (row.author ? <TimeAgo time={row.createdAt} /> : "–"),
          },
          { title: shared.openCases, kind: "number", cell: (row) => formatNumber(row.openCases) },
          {
            title: common.actions,
            kind: "actions",
            cell: ({ version }) => (
              <Button small onClick={() => load(version)}>
                {t.load}
              </Button>
            ),
          },
        ]}
      />
    </Section>
  );
}
