import type { ApiKey, Role } from "@askshelf/sdk/staff";
import { KeyRound, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  Badge,
  Button,
  type Column,
  common,
  Dialog,
  Empty,
  Form,
  Loaded,
  RemoveButton,
  SecretDialog,
  Section,
  Select,
  staff,
  Table,
  TextField,
  TimeAgo,
  useData,
  useFields,
  useShop,
} from "../../kit/index.ts";
import { IdentitySecrets } from "./identity-secrets.tsx";
import { t } from "./strings.ts";

const ROLES: Role[] = ["support", "operator", "owner"];

export function Keys(): VNode {
  const shop = useShop().id;
  const [isAdding, setAdding] = useState(false);
  const [token, setToken] = useState<string>();
  const data = useData(
    async (options) => (await staff.call("GET /shops/:shop/keys", { shop }, options)).keys,
  );

  async function add(body: { name: string; role: Role }): Promise<void> {
    const added = await staff.call("POST /shops/:shop/keys", { shop, body });
    setAdding(false);
    setToken(added.token);
    await data.reload();
  }

  async function revoke(id: string): Promise<void> {
    await staff.call("DELETE /shops/:shop/keys/:id", { shop, id });
    await data.reload();
  }

  const columns: Column<ApiKey>[] = [
    { title: t.keyName, cell: ({ id, name }) => <strong>{name || id}</strong> },
    { title: t.role, cell: ({ role }) => <Badge>{common.roles[role]}</Badge> },
    { title: t.created, cell: (row) => <TimeAgo time={row.createdAt} /> },
    {
      title: common.actions,
      kind: "actions",
      cell: ({ id, name }) => (
        <RemoveButton name={name || id} consequence={t.keyGone} onRemove={() => revoke(id)} />
      ),
    },
  ];
  const actions = (
    <Button icon={Plus} onClick={() => setAdding(true)}>
      {t.newKey}
    </Button>
  );
  return (
    <>
      <Section title={t.keys} hint={t.keysHint} actions={actions}>
        <Loaded data={data} empty={<Empty icon={KeyRound} title={t.noKeys} />}>
          {(rows) => (
            <Table label={t.keys} rows={rows} rowKey={(row) => row.id} columns={columns} />
          )}
        </Loaded>
      </Section>
      <IdentitySecrets />
      {isAdding && (
        <Dialog title={t.newKey} onClose={() => setAdding(false)}>
          <NewKey onAdd={add} />
        </Dialog>
      )}
      {token && (
        <SecretDialog title={t.newKey} secret={token} onClose={() => setToken(undefined)} />
      )}
    </>
  );
}

function NewKey({ onAdd }: { onAdd(key: { name: string; role: Role }): unknown }): VNode {
  const [key, bind] = useFields({ name: "", role: "operator" as Role });
  return (
    <Form onSubmit={() => onAdd(key)} submit={common.add}>
      <TextField
        label={t.keyName}
        hint={t.keyNameHint}
        required
        maxLength={100}
        {...bind("name")}
      />
      <Select
        label={t.role}
        hint={t.roleHints[key.role]}
        options={ROLES.map((role) => [role, common.roles[role]])}
        {...bind("role")}
      />
    </Form>
  );
}
