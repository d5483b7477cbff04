import type { ServiceStatus, StaffInput } from "@askshelf/sdk/staff";
import type { VNode } from "preact";
import {
  Badge,
  Checkbox,
  common,
  Form,
  Loaded,
  linesOf,
  Notice,
  Section,
  Select,
  staff,
  TextArea,
  TextField,
  toast,
  useData,
  useFields,
  useShop,
} from "../../kit/index.ts";
import { Shifts } from "./shifts.tsx";
import { t } from "./strings.ts";
import { hoursOf, shiftsOf, USUAL_SHIFT } from "./week.ts";

interface Props {
  status: ServiceStatus;
  save(change: StaffInput<"PATCH /shops/:shop/service">["body"]): Promise<void>;
}

export function Service(): VNode {
  const shop = useShop().id;
  const data = useData((options) => staff.call("GET /shops/:shop/service", { shop }, options));

  const save: Props["save"] = async (body) => {
    data.set(await staff.call("PATCH /shops/:shop/service", { shop, body }));
    toast(common.saved);
  };

  return (
    <Loaded data={data}>
      {(status) => (
        <>
          <Hours status={status} save={save} />
          <Waits status={status} save={save} />
          <Alerts status={status} save={save} />
        </>
      )}
    </Loaded>
  );
}

function Hours({ status, save }: Props): VNode {
  const isAlways = status.hours === "always";
  const [fields, bind] = useFields({
    isAlways,
    shifts: isAlways ? [USUAL_SHIFT] : shiftsOf(status.hours),
    holidays: status.holidays === "none" ? "" : status.holidays,
    timeZone: status.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
  });
  const zones = [
    ...new Set([fields.timeZone, "UTC", ...Intl.supportedValuesOf("timeZone")]),
  ].sort();
  const change = {
    hours: fields.isAlways ? "always" : hoursOf(fields.shifts),
    holidays: fields.holidays.trim() || "none",
    timeZone: fields.timeZone,
  };

  const now = status.openNow ? (
    <Badge tone="success">{t.openNow}</Badge>
  ) : (
    <Badge>{status.opensAt ? t.opensAt(status.opensAt) : t.closed}</Badge>
  );
  return (
    <Section title={t.hours} hint={t.hoursHint} actions={now}>
      <Form onSubmit={() => save(change)}>
        <Checkbox label={t.always} {...bind("isAlways")} />
        {!fields.isAlways && <Shifts {...bind("shifts")} />}
        <div class="columns">
          <Select
            label={t.timeZone}
            options={zones.map((zone) => [zone, zone])}
            {...bind("timeZone")}
          />
          <TextField label={t.holidays} hint={t.holidaysHint} {...bind("holidays")} />
        </div>
      </Form>
    </Section>
  );
}

function Waits({ status, save }: Props): VNode {
  const minutesOf = (seconds: number): string => `${Number((seconds / 60).toFixed(2))}`;
  const secondsOf = (minutes: string): number => Math.round(Number(minutes) * 60);
  const [{ first, next }, bind] = useFields({
    first: minutesOf(status.firstReplySeconds),
    next: minutesOf(status.nextReplySeconds),
  });
  const range = { type: "number", min: 0.02, max: 1440, step: "any", required: true } as const;
  return (
    <Section title={t.waits} hint={t.waitsHint}>
      <Form
        onSubmit={() =>
          save({ firstReplySeconds: secondsOf(first), nextReplySeconds: secondsOf(next) })
        }
      >
        <div class="columns">
          <TextField label={t.firstReply} {...range} {...bind("first")} />
          <TextField label={t.nextReply} {...range} {...bind("next")} />
        </div>
      </Form>
    </Section>
  );
}

function Alerts({ status, save }: Props): VNode {
  const [{ emails }, bind] = useFields({ emails: status.alertEmails.join("\n") });
  return (
    <Section title={t.alerts} hint={t.alertsHint}>
      {!status.sendsEmail && <Notice tone="warning">{t.noMailServer}</Notice>}
      <Form onSubmit={() => save({ alertEmails: linesOf(emails.replace(/[,;，；]/g, "\n")) })}>
        <TextArea label={t.emails} placeholder="help@shop.example" {...bind("emails")} />
      </Form>
    </Section>
  );
}
