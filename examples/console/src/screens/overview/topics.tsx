import type { Period, Topic } from "@askshelf/sdk/staff";
import { Download, SearchCheck } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import {
  Badge,
  Button,
  type Column,
  Empty,
  formatNumber,
  Loaded,
  locale,
  Section,
  saveFile,
  staff,
  Table,
  TimeAgo,
  useData,
  useShop,
} from "../../kit/index.ts";
import { KindBadge } from "../shoppers/labels.tsx";
import { t } from "./strings.ts";

const FIRST = 5;
const MORE = 20;
const MOST = 200;

export function Topics({ query }: { query: { period: Period; timeZone?: string } }): VNode {
  const shop = useShop().id;
  const [shown, setShown] = useState(FIRST);
  const data = useData(
    (options) =>
      staff.call("GET /shops/:shop/topics", { shop, query: { ...query, limit: MOST } }, options),
    [query],
  );

  async function exportTopics(): Promise<void> {
    const input = { shop, query: { ...query, locale: locale.value } };
    const csv = await staff.call("GET /shops/:shop/topics.csv", input);
    saveFile(`${shop}-topics-${query.period}.csv`, csv);
  }

  const exporter = Boolean(data.value?.total) && (
    <Button small icon={Download} onClick={exportTopics}>
      {t.export}
    </Button>
  );
  return (
    <Section title={t.topics} hint={t.topicsHint} actions={exporter}>
      <Loaded
        data={data}
        isEmpty={({ total }) => total === 0}
        empty={<Empty icon={SearchCheck} title={t.noTopics} hint={t.noTopicsHint} />}
      >
        {({ topics, total, from }) => (
          <>
            <Table
              label={t.topics}
              rows={topics.slice(0, shown)}
              rowKey={({ id }) => id}
              columns={columnsOf(from)}
            />
            {shown < topics.length ? (
              <Button onClick={() => setShown(shown + MORE)}>
                {t.showMore(formatNumber(total))}
              </Button>
            ) : (
              total > MOST && <small>{t.mostShown(formatNumber(total))}</small>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}

function columnsOf(since: string): Column<Topic>[] {
  return [
    {
      title: t.topic,
      cell: ({ id, name, samples, conversations, questions }) => (
        <>
          <span class="row">
            <Link
              className="row-title"
              href={`/conversations?${new URLSearchParams({ topic: id, name, since })}`}
            >
              {name}
            </Link>
            {samples === conversations && <KindBadge kind="sample" />}
          </span>
          <small class="row-excerpt">{questions.map((one) => `“${one}”`).join(" · ")}</small>
        </>
      ),
    },
    {
      title: t.lacking,
      cell: ({ lacking }) => (
        <span class="marks">
          <Badge>{t.lacks[lacking]}</Badge>
        </span>
      ),
    },
    { title: t.lastAsked, cell: ({ lastAskedAt }) => <TimeAgo time={lastAskedAt} /> },
    { title: t.conversations, kind: "number", cell: (one) => formatNumber(one.conversations) },
  ];
}
