import type { ChannelName, ChannelStatus, DaySpend } from "@askshelf/sdk/staff";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  Badge,
  Button,
  type Column,
  common,
  confirm,
  Form,
  formatNumber,
  Loaded,
  Notice,
  Section,
  staff,
  Table,
  TextField,
  toast,
  useData,
  useShop,
} from "../../kit/index.ts";
import { t } from "./strings.ts";

const TONES = { ready: "success", failing: "danger", unset: "neutral" } as const;

export function Channels(): VNode {
  const shop = useShop().id;
  const data = useData(
    async (options) => {
      const [choice, { channels }, { days }] = await Promise.all([
        staff.call("GET /shops/:shop/channel", { shop }, options),
        staff.call("GET /shops/:shop/channels", { shop }, options),
        staff.call("GET /shops/:shop/spend", { shop }, options),
      ]);
      return { ...choice, channels, days };
    },
    [],
    { everyMs: 10_000 },
  );

  async function save(body: { channel?: ChannelName; dailyTokens?: number }): Promise<void> {
    await staff.call("PUT /shops/:shop/channel", { shop, body });
    await data.reload();
    toast(common.saved);
  }

  return (
    <Loaded data={data}>
      {({ channel, channels, dailyTokens, days }) => (
        <>
          <Choice chosen={channel} channels={channels} onChoose={(channel) => save({ channel })} />
          <Cap cap={dailyTokens} days={days} onSave={(dailyTokens) => save({ dailyTokens })} />
        </>
      )}
    </Loaded>
  );
}

interface ChoiceProps {
  chosen: ChannelName;
  channels: ChannelStatus[];
  onChoose(channel: ChannelName): Promise<void>;
}

function Choice({ chosen, channels, onChoose }: ChoiceProps): VNode {
  const first = channels
    .slice(channels.findIndex(({ name }) => name === chosen))
    .find(({ status }) => status !== "unset");

  async function choose(name: ChannelName): Promise<void> {
    const question = {
      title: t.askSwitch(t.channelNames[name]),
      text: t.switchText,
      action: t.useFirst,
    };
    if (await confirm(question)) await onChoose(name);
  }

  const columns: Column<ChannelStatus>[] = [
    {
      title: t.channel,
      cell: (row) => (
        <>
          <strong>{t.channelNames[row.name]}</strong>{" "}
          {row === first && <Badge tone="info">{t.answersFirst}</Badge>}
          <small>{row.model ?? t.channelNotes[row.name]}</small>
        </>
      ),
    },
    {
      title: t.health,
      cell: ({ status }) => <Badge tone={TONES[status]}>{t.statuses[status]}</Badge>,
    },
    {
      title: common.actions,
      kind: "actions",
      cell: (row) =>
        row !== first &&
        row.status !== "unset" && (
          <Button small onClick={() => choose(row.name)}>
            {t.useFirst}
          </Button>
        ),
    },
  ];
  return (
    <Section title={t.channels} hint={t.channelsHint}>
      {channels.some(({ status }) => status === "failing") && (
        <Notice tone="warning">{t.failingHint}</Notice>
      )}
      <Table label={t.channels} rows={channels} rowKey={(row) => row.name} columns={columns} />
    </Section>
  );
}

function Cap(props: { cap: number; days: DaySpend[]; onSave(cap: number): Promise<void> }): VNode {
  const { cap, days, onSave } = props;
  const [typed, setTyped] = useState(`${cap}`);
  const today = days.find(({ day }) => day === new Date().toISOString().slice(0, 10));
  const used = today ? today.inputTokens + today.outputTokens : 0;
  return (
    <Section title={t.cap} hint={t.capHint}>
      <div class="stack tight">
        <p>{t.usedToday(formatNumber(used), formatNumber(cap))}</p>
        <progress aria-label={t.cap} value={used} max={cap || 1} />
      </div>
      <Form inline onSubmit={() => onSave(Number(typed))}>
        <TextField
          label={t.tokensADay}
          type="number"
          min={0}
          max={2_000_000_000}
          required
          value={typed}
          onChange={setTyped}
        />
      </Form>
    </Section>
  );
}
