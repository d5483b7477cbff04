import { inLanguage, type ToolContract } from "@askshelf/sdk/staff";
import { KeyRound } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "wouter-preact";
import {
  Button,
  Checkbox,
  common,
  confirm,
  Form,
  locale,
  Page,
  SecretDialog,
  Section,
  Select,
  staff,
  TextArea,
  TextField,
  toast,
  useFields,
  useShop,
} from "../../kit/index.ts";
import { contractOf, type Fields, fieldsOf, mayRetry, STARTER } from "./contract-fields.ts";
import { t } from "./strings.ts";

interface Part {
  fields: Fields;
  bind: ReturnType<typeof useFields<Fields>>[1];
}

export function ToolPage({ tool }: { tool?: ToolContract }): VNode {
  const shop = useShop().id;
  const [, navigate] = useLocation();
  const [fields, bind] = useFields(fieldsOf(tool ?? STARTER));
  const [secret, setSecret] = useState<string>();

  async function save(): Promise<void> {
    const { name, ...body } = contractOf(fields);
    const saved = tool
      ? await staff.call("PUT /shops/:shop/tools/:name", { shop, name, body })
      : await staff.call("POST /shops/:shop/tools", { shop, body: { name, ...body } });
    if (saved.secret) return setSecret(saved.secret);
    toast(common.saved);
    navigate("/tools");
  }

  async function rotate(): Promise<void> {
    if (!(await confirm({ title: t.rotate, text: t.rotateHint, action: t.rotate }))) return;
    setSecret(
      (await staff.call("POST /shops/:shop/tools/:name/secret", { shop, name: fields.name }))
        .secret,
    );
  }

  return (
    <Page
      title={tool ? inLanguage(tool.title, locale.value) : t.add}
      hint={tool ? undefined : t.starter}
      back={{ href: "/tools", label: t.title }}
      actions={
        tool && (
          <Button icon={KeyRound} onClick={rotate}>
            {t.rotate}
          </Button>
        )
      }
    >
      <Form onSubmit={save}>
        <Meaning bind={bind} isNew={!tool} />
        <Calling fields={fields} bind={bind} />
        <Shapes fields={fields} bind={bind} />
      </Form>
      {secret && (
        <SecretDialog
          title={t.secret}
          secret={secret}
          onClose={() => (tool ? setSecret(undefined) : navigate("/tools"))}
        >
          <p class="muted">{t.secretHint}</p>
        </SecretDialog>
      )}
    </Page>
  );
}

function Meaning({ bind, isNew }: Pick<Part, "bind"> & { isNew: boolean }): VNode {
  const purposes = ["", "order_status", "cancel_order"] as const;
  return (
    <Section title={t.meaning}>
      <div class="columns">
        <TextField label={t.name} hint={t.nameHint} required readOnly={!isNew} {...bind("name")} />
        <TextField label={t.titleEn} hint={t.titleHint} {...bind("en")} />
        <TextField label={t.titleZh} {...bind("zh")} />
      </div>
      <TextArea
        label={t.description}
        hint={t.descriptionHint}
        rows={2}
        required
        {...bind("description")}
      />
      <Select
        label={t.purpose}
        hint={t.purposeHint}
        options={purposes.map((purpose) => [purpose, t.purposes[purpose || "other"]])}
        {...bind("purpose")}
      />
      <Checkbox label={t.needsSignIn} hint={t.needsSignInHint} {...bind("needsSignIn")} />
      <Checkbox label={t.changes} hint={t.changesHint} {...bind("changes")} />
    </Section>
  );
}

function Calling({ fields, bind }: Part): VNode {
  return (
    <Section title={t.service}>
      <TextField
        label={t.url}
        hint={t.urlHint}
        type="url"
        placeholder="https://"
        required
        {...bind("url")}
      />
      {fields.changes && (
        <Checkbox label={t.idempotent} hint={t.idempotentHint} {...bind("idempotent")} />
      )}
      <div class="columns">
        <TextField
          label={t.timeout}
          type="number"
          min={100}
          max={10_000}
          required
          {...bind("timeoutMs")}
        />
        {mayRetry(fields) && (
          <TextField
            label={t.retries}
            type="number"
            min={0}
            max={3}
            placeholder="2"
            {...bind("retries")}
          />
        )}
      </div>
      {!fields.changes && (
        <TextField label={t.fallback} hint={t.fallbackHint} {...bind("fallback")} />
      )}
    </Section>
  );
}

function Shapes({ fields, bind }: Part): VNode {
  const code = { class: "tool-code", spellcheck: false, autocapitalize: "off" } as const;
  return (
    <Section title={t.shapes} hint={t.shapesHint}>
      <div class="columns tool-shapes">
        <TextArea
          label={t.parameters}
          hint={t.parametersHint}
          rows={13}
          {...code}
          {...bind("parameters")}
        />
        <TextArea
          label={t.response}
          hint={t.responseHint}
          rows={13}
          {...code}
          {...bind("response")}
        />
      </div>
      {(fields.changes || fields.labels) && (
        <TextArea
          label={t.labels}
          hint={t.labelsHint}
          placeholder="number: Order number"
          {...code}
          {...bind("labels")}
        />
      )}
    </Section>
  );
}
