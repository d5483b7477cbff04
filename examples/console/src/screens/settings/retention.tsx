import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  common,
  confirm,
  Form,
  Loaded,
  Section,
  staff,
  TextField,
  toast,
  useData,
  useShop,
} from "../../kit/index.ts";
import { t } from "./strings.ts";

export function Retention(): VNode {
  const shop = useShop().id;
  const data = useData((options) => staff.call("GET /shops/:shop/retention", { shop }, options));

  async function save(days: number | null): Promise<void> {
    if (days !== null && days < (data.value?.days ?? Number.POSITIVE_INFINITY)) {
      const question = { title: t.askShorten(days), text: t.shortenText, action: common.delete };
      if (!(await confirm({ ...question, danger: true }))) return;
    }
    data.set(await staff.call("PUT /shops/:shop/retention", { shop, body: { days } }));
    toast(common.saved);
  }

  return (
    <Section title={t.retentionTitle} hint={t.retentionHint}>
      <Loaded data={data}>{({ days }) => <Days days={days} onSave={save} />}</Loaded>
    </Section>
  );
}

function Days({
  days,
  onSave,
}: {
  days: number | null;
  onSave(days: number | null): unknown;
}): VNode {
  const [typed, setTyped] = useState(`${days ?? ""}`);
  return (
    <Form inline onSubmit={() => onSave(typed ? Number(typed) : null)}>
      <TextField
        label={t.days}
        type="number"
        min={1}
        max={9999}
        placeholder={t.forever}
        value={typed}
        onChange={setTyped}
      />
    </Form>
  );
}
