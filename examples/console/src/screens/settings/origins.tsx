import type { ShopDetails } from "@askshelf/sdk/staff";
import { Globe } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  type Column,
  common,
  Empty,
  Form,
  RemoveButton,
  staff,
  Table,
  TextField,
  TimeAgo,
} from "../../kit/index.ts";
import { withScheme } from "./shop-fields.tsx";
import { t } from "./strings.ts";

interface Props {
  details: ShopDetails;
  onSaved(details: ShopDetails): void;
}

export function Origins({ details: { id: shop, origins, installs }, onSaved }: Props): VNode {
  const [typed, setTyped] = useState("");

  async function save(origins: string[]): Promise<void> {
    onSaved(await staff.call("PATCH /shops/:shop", { shop, body: { origins } }));
  }

  async function add(): Promise<void> {
    await save([...origins, withScheme(typed)]);
    setTyped("");
  }

  const columns: Column<string>[] = [
    {
      title: t.origin,
      cell: (origin) => (
        <a href={origin} target="_blank" rel="noreferrer">
          {origin}
        </a>
      ),
    },
    {
      title: t.lastOpened,
      cell: (origin) => (
        <TimeAgo time={installs.find((one) => one.origin === origin)?.seenAt ?? null} />
      ),
    },
    {
      title: common.actions,
      kind: "actions",
      cell: (origin) => (
        <RemoveButton
          name={origin}
          consequence={t.originGone}
          onRemove={() => save(origins.filter((other) => other !== origin))}
        />
      ),
    },
  ];

  return (
    <>
      {origins.length > 0 ? (
        <Table label={t.origins} rows={origins} rowKey={(origin) => origin} columns={columns} />
      ) : (
        <Empty icon={Globe} title={t.noOrigins} />
      )}
      <Form inline onSubmit={add} submit={common.add}>
        <TextField
          label={t.anotherOrigin}
          placeholder="https://www.shop.example"
          inputMode="url"
          autocapitalize="none"
          required
          value={typed}
          onChange={setTyped}
        />
      </Form>
      <small>{t.wwwHint}</small>
    </>
  );
}
