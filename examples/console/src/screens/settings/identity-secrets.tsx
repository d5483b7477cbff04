import type { IdentitySecret } from "@askshelf/sdk/staff";
import { Plus, UserCheck } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  Button,
  type Column,
  common,
  Empty,
  Loaded,
  RemoveButton,
  SecretDialog,
  Section,
  staff,
  Table,
  TimeAgo,
  useData,
  useShop,
} from "../../kit/index.ts";
import { t } from "./strings.ts";

export function IdentitySecrets(): VNode {
  const shop = useShop().id;
  const [secret, setSecret] = useState<string>();
  const data = useData(
    async (options) =>
      (await staff.call("GET /shops/:shop/identity-secrets", { shop }, options)).secrets,
  );

  async function add(): Promise<void> {
    setSecret((await staff.call("POST /shops/:shop/identity-secrets", { shop })).secret);
    await data.reload();
  }

  async function retire(id: string): Promise<void> {
    await staff.call("DELETE /shops/:shop/identity-secrets/:id", { shop, id });
    await data.reload();
  }

  const columns: Column<IdentitySecret>[] = [
    { title: "ID", cell: ({ id }) => <code>{id}</code> },
    { title: t.created, cell: (row) => <TimeAgo time={row.createdAt} /> },
    { title: t.lastUsed, cell: (row) => <TimeAgo time={row.lastUsedAt} /> },
    {
      title: common.actions,
      kind: "actions",
      cell: ({ id }) => (
        <RemoveButton name={id} consequence={t.secretGone} onRemove={() => retire(id)} />
      ),
    },
  ];
  const actions = (
    <Button icon={Plus} onClick={add}>
      {t.newSecret}
    </Button>
  );
  return (
    <Section title={t.secrets} hint={t.secretsHint} actions={actions}>
      <Loaded data={data} empty={<Empty icon={UserCheck} title={t.noSecrets} />}>
        {(rows) => (
          <Table label={t.secrets} rows={rows} rowKey={(row) => row.id} columns={columns} />
        )}
      </Loaded>
      {secret && (
        <SecretDialog title={t.newSecret} secret={secret} onClose={() => setSecret(undefined)} />
      )}
    </Section>
  );
}
