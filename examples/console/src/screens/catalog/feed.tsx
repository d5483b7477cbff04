import type { Feed as FeedStatus } from "@askshelf/sdk/staff";
import { RefreshCw } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  Button,
  confirm,
  Dialog,
  Empty,
  Facts,
  Form,
  formatNumber,
  Loaded,
  Notice,
  Section,
  Select,
  staff,
  TextField,
  TimeAgo,
  useData,
  useFields,
  useShop,
} from "../../kit/index.ts";
import { t } from "./strings.ts";

const INTERVALS = [15, 60, 360, 1440, 10_080];

export function Feed(): VNode {
  const shop = useShop().id;
  const [isEditing, setEditing] = useState(false);
  const data = useData(
    (options) => staff.call("GET /shops/:shop/catalog/feed", { shop }, options),
    [],
    { everyMs: 3000 },
  );
  const feed = data.value?.feed;

  async function save(body: { url: string; everyMinutes: number }): Promise<void> {
    data.set(await staff.call("PUT /shops/:shop/catalog/feed", { shop, body }));
    setEditing(false);
  }

  async function stop(): Promise<void> {
    if (!(await confirm({ title: t.askStop, text: t.stopText, action: t.stop, danger: true }))) {
      return;
    }
    data.set(await staff.call("DELETE /shops/:shop/catalog/feed", { shop }));
  }

  const actions = feed && (
    <>
      <Button onClick={() => setEditing(true)}>{t.change}</Button>
      <Button onClick={stop}>{t.stop}</Button>
    </>
  );
  const empty = (
    <Empty icon={RefreshCw} title={t.noFeed} hint={t.noFeedHint}>
      <Button variant="primary" onClick={() => setEditing(true)}>
        {t.schedule}
      </Button>
    </Empty>
  );
  return (
    <Section title={t.feedTitle} hint={t.feedHint} actions={actions}>
      <Loaded data={data}>{({ feed }) => (feed ? <Status feed={feed} /> : empty)}</Loaded>
      {isEditing && (
        <Dialog title={t.schedule} onClose={() => setEditing(false)}>
          <Schedule everyMinutes={feed?.everyMinutes} onSave={save} />
        </Dialog>
      )}
    </Section>
  );
}

function Status({ feed }: { feed: FeedStatus }): VNode {
  return (
    <>
      {feed.lastError && (
        <Notice tone="warning">
          <p>
            {t.feedFailed} {feed.lastError}
          </p>
          <p>{t.feedFailedHint}</p>
        </Notice>
      )}
      <Facts
        items={[
          [t.address, feed.url],
          [t.interval, describeInterval(feed.everyMinutes)],
          [t.lastRead, feed.lastReadAt ? <TimeAgo time={feed.lastReadAt} /> : t.reading],
          [t.nextRead, <TimeAgo time={feed.nextReadAt} />],
        ]}
      />
    </>
  );
}

interface ScheduleProps {
  everyMinutes?: number;
  onSave(schedule: { url: string; everyMinutes: number }): Promise<void>;
}

function Schedule({ everyMinutes, onSave }: ScheduleProps): VNode {
  const [{ url, minutes }, bind] = useFields({ url: "", minutes: `${everyMinutes ?? 360}` });
  const intervals = [...new Set([...INTERVALS, everyMinutes ?? 360])].sort((a, b) => a - b);
  return (
    <Form onSubmit={() => onSave({ url, everyMinutes: Number(minutes) })}>
      <TextField
        label={t.address}
        hint={everyMinutes ? t.addressAgain : t.addressHint}
        type="url"
        placeholder="https://"
        required
        {...bind("url")}
      />
      <Select
        label={t.interval}
        options={intervals.map((one) => [`${one}`, describeInterval(one)])}
        {...bind("minutes")}
      />
    </Form>
  );
}

function describeInterval(minutes: number): string {
  const units = [
    ["day", 1440],
    ["hour", 60],
  ] as const;
  const [unit, length] = units.find(([, length]) => minutes % length === 0) ?? ["minute", 1];
  return formatNumber(minutes / length, { style: "unit", unit, unitDisplay: "long" });
}
