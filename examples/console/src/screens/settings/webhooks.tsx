import type { Webhook } from "@askshelf/sdk/staff";
import { Webhook as WebhookIcon } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  Badge,
  Button,
  type Column,
  common,
  Empty,
  Form,
  Loaded,
  RemoveButton,
  SecretDialog,
  Section,
  staff,
  Table,
  TextField,
  TimeAgo,
  toast,
  useData,
  useShop,
} from "../../kit/index.ts";
import { t } from "./strings.ts";

export function Webhooks(): VNode {
  const shop = useShop().id;
  const [url, setUrl] = useState("");
  const [secret, setSecret] = useState<string>();
  const data = useData(
    async (options) => (await staff.call("GET /shops/:shop/webhooks", { shop }, options)).webhooks,
  );

  async function add(): Promise<void> {
    setSecret((await staff.call("POST /shops/:shop/webhooks", { shop, body: { url } })).secret);
    setUrl("");
    await data.reload();
  }

  async function test(webhookId: string): Promise<void> {
    const { ok, result } = await staff.call("POST /shops/:shop/webhooks/:webhookId/test", {
      shop,
      webhookId,
    });
    toast(ok ? t.delivered : `${t.failed}: ${result}`, ok ? "success" : "danger");
    await data.reload();
  }

  async function remove(webhookId: string): Promise<void> {
    await staff.call("DELETE /shops/:shop/webhooks/:webhookId", { shop, webhookId });
    await data.reload();
  }

  const columns: Column<Webhook>[] = [
    {
      title: t.receiver,
      cell: ({ origin, pending }) => (
        <>
          <strong>{origin}</strong>
          {pending > 0 && <small>{t.pending(pending)}</small>}
        </>
      ),
    },
    { title: t.created, cell: (row) => <TimeAgo time={row.createdAt} /> },
    { title: t.lastDelivery, cell: (row) => <LastDelivery delivery={row.lastDelivery} /> },
    {
      title: common.actions,
      kind: "actions",
      cell: ({ id, origin }) => (
        <>
          <Button small onClick={() => test(id)}>
            {t.sendTest}
          </Button>
          <RemoveButton name={origin} consequence={t.webhookGone} onRemove={() => remove(id)} />
        </>
      ),
    },
  ];
  return (
    <Section title={t.webhooks} hint={t.webhooksHint}>
      <Loaded data={data} empty={<Empty icon={WebhookIcon} title={t.noWebhooks} />}>
        {(rows) => (
          <Table label={t.webhooks} rows={rows} rowKey={(row) => row.id} columns={columns} />
        )}
      </Loaded>
      <Form inline onSubmit={add} submit={common.add}>
        <TextField
          label={t.webhookUrl}
          type="url"
          placeholder="https://"
          autocomplete="off"
          required
          value={url}
          onChange={setUrl}
        />
      </Form>
      {secret && (
        <SecretDialog title={t.signingSecret} secret={secret} onClose={() => setSecret(undefined)}>
          <p class="muted">{t.signingHint}</p>
        </SecretDialog>
      )}
    </Section>
  );
}

function LastDelivery({ delivery }: { delivery: Webhook["lastDelivery"] }): VNode {
  if (!delivery) return <TimeAgo time={null} />;
  const { ok, at, result } = delivery;
  return (
    <>
      <Badge tone={ok ? "success" : "danger"}>{ok ? t.delivered : t.failed}</Badge>{" "}
      <TimeAgo time={at} />
      {!ok && <small>{result}</small>}
    </>
  );
}
