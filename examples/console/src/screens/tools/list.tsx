import { inLanguage, type ToolContract } from "@askshelf/sdk/staff";
import { Download, Plug, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import {
  Badge,
  Button,
  type Column,
  common,
  Empty,
  LinkButton,
  Loaded,
  locale,
  Page,
  RemoveButton,
  saveFile,
  staff,
  Table,
  useData,
  useShop,
} from "../../kit/index.ts";
import { t } from "./strings.ts";
import { TrialDialog } from "./trial.tsx";

export function ToolList(): VNode {
  const shop = useShop().id;
  const [tried, setTried] = useState<ToolContract>();
  const data = useData(
    async (options) => (await staff.call("GET /shops/:shop/tools", { shop }, options)).tools,
  );

  async function download(): Promise<void> {
    const json = JSON.stringify(
      await staff.call("GET /shops/:shop/tools/openapi", { shop }),
      null,
      2,
    );
    saveFile(`${shop}-tools.openapi.json`, new Blob([json], { type: "application/json" }));
  }

  async function remove(name: string): Promise<void> {
    await staff.call("DELETE /shops/:shop/tools/:name", { shop, name });
    await data.reload();
  }

  const columns: Column<ToolContract>[] = [
    {
      title: t.tool,
      cell: ({ name, title }) => (
        <>
          <Link href={`/tools/edit/${name}`}>
            <strong>{inLanguage(title, locale.value)}</strong>
          </Link>
          <small>{name}</small>
        </>
      ),
    },
    {
      title: t.effect,
      cell: ({ changes }) =>
        changes ? <Badge tone="warning">{t.changing}</Badge> : <Badge>{t.reading}</Badge>,
    },
    { title: t.who, cell: ({ needsSignIn }) => (needsSignIn ? t.signedIn : t.anyone) },
    { title: t.service, cell: ({ url }) => new URL(url).host },
    {
      title: common.actions,
      kind: "actions",
      cell: (tool) => (
        <>
          <Button small onClick={() => setTried(tool)}>
            {t.try}
          </Button>
          <LinkButton small href={`/tools/edit/${tool.name}`}>
            {common.edit}
          </LinkButton>
          <RemoveButton
            name={tool.name}
            consequence={t.removal}
            onRemove={() => remove(tool.name)}
          />
        </>
      ),
    },
  ];
  const actions = (
    <>
      {Boolean(data.value?.length) && (
        <Button icon={Download} onClick={download}>
          {t.download}
        </Button>
      )}
      <LinkButton variant="primary" icon={Plus} href="/tools/new">
        {t.add}
      </LinkButton>
    </>
  );
  return (
    <Page title={t.title} hint={t.hint} actions={actions}>
      <div class="card">
        <Loaded data={data} empty={<Empty icon={Plug} title={t.none} />}>
          {(rows) => (
            <Table label={t.title} rows={rows} rowKey={(row) => row.name} columns={columns} />
          )}
        </Loaded>
      </div>
      {tried && <TrialDialog tool={tried} onClose={() => setTried(undefined)} />}
    </Page>
  );
}
