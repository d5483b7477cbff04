import type { WorkflowSummary } from "@askshelf/sdk/staff";
import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";
import {
  Badge,
  Button,
  Checkbox,
  Dialog,
  Form,
  formatNumber,
  Loaded,
  Section,
  staff,
  Table,
  TextField,
  useAction,
  useData,
  useShop,
} from "../../kit/index.ts";
import { draftsOf, keepDraft } from "./drafts.ts";
import { NameField } from "./name-field.tsx";
import { t } from "./strings.ts";
import { template } from "./template.ts";
import { nameFor, say } from "./words.ts";

export function WorkflowList(): VNode {
  const shop = useShop().id;
  const [isAdding, setAdding] = useState(false);
  const data = useData(
    async (options) =>
      (await staff.call("GET /shops/:shop/workflows", { shop }, options)).workflows,
  );
  const turn = useAction(async (name: string, enabled: boolean) => {
    await staff.call("PATCH /shops/:shop/workflows/:name", { shop, name, body: { enabled } });
    await data.reload();
  });

  const drafts = draftsOf(shop);
  const unpublished = [...drafts.keys()]
    .filter((name) => !data.value?.some((row) => row.name === name))
    .map((name) => ({ name, title: name, version: 0, enabled: false, openCases: 0 }));
  const rows: WorkflowSummary[] = [...(data.value ?? []), ...unpublished];

  return (
    <Section
      title={t.yours}
      hint={t.offHint}
      actions={
        <Button icon={Plus} onClick={() => setAdding(true)}>
          {t.newWorkflow}
        </Button>
      }
    >
      <Loaded data={data}>
        {() => (
          <Table
            label={t.title}
            rows={rows}
            rowKey={(row) => row.name}
            columns={[
              {
                title: t.workflow,
                cell: ({ name, title }) => (
                  <span class="row">
                    <Link href={`/workflows/edit/${name}`}>
                      <strong>{say(title)}</strong>
                    </Link>
                    {drafts.has(name) && <Badge tone="warning">{t.draft}</Badge>}
                  </span>
                ),
              },
              {
                title: t.opensCases,
                cell: ({ name, version, enabled }) => (
                  <Checkbox
                    label={enabled ? t.on : t.off}
                    value={enabled}
                    disabled={!version}
                    onChange={(isOn) => turn.run(name, isOn)}
                  />
                ),
              },
              { title: t.version, kind: "number", cell: (row) => row.version || "–" },
              { title: t.openCases, kind: "number", cell: (row) => formatNumber(row.openCases) },
            ]}
          />
        )}
      </Loaded>
      {isAdding && (
        <NewWorkflow taken={rows.map((row) => row.name)} onClose={() => setAdding(false)} />
      )}
    </Section>
  );
}

function NewWorkflow({ taken, onClose }: { taken: string[]; onClose(): void }): VNode {
  const shop = useShop().id;
  const [, navigate] = useLocation();
  const [title, setTitle] = useState("");
  const [typedName, setName] = useState<string>();
  const name = typedName ?? nameFor(title);

  function start(): void {
    if (taken.includes(name)) throw new Error(t.taken(name));
    keepDraft(shop, name, { yaml: template(name, title.trim()), basedOn: 0 });
    navigate(`/workflows/edit/${name}`);
  }

  return (
    <Dialog title={t.newWorkflow} onClose={onClose}>
      <Form onSubmit={start} submit={t.start}>
        <TextField
          label={t.titleField}
          hint={t.titleHint}
          required
          maxLength={300}
          value={title}
          onChange={setTitle}
        />
        <NameField hint={t.nameHint} value={name} onChange={setName} />
      </Form>
    </Dialog>
  );
}
