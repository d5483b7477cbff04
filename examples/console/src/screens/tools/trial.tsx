import { inLanguage, type ToolContract, type TrialOutcome } from "@askshelf/sdk/staff";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  Dialog,
  Form,
  locale,
  Notice,
  staff,
  TextField,
  useFields,
  useShop,
} from "../../kit/index.ts";
import { t } from "./strings.ts";

interface Parameters {
  properties: Record<string, { type: string | string[]; description?: string }>;
  required?: string[];
}

export function TrialDialog({ tool, onClose }: { tool: ToolContract; onClose(): void }): VNode {
  const shop = useShop().id;
  const { name, title, changes, needsSignIn, labels } = tool;
  const { properties, required = [] } = tool.parameters as unknown as Parameters;
  const [subject, setSubject] = useState("");
  const [typed, bind] = useFields(
    Object.fromEntries(Object.keys(properties).map((key) => [key, ""])),
  );
  const [outcome, setOutcome] = useState<TrialOutcome>();

  async function call(): Promise<void> {
    setOutcome(undefined);
    const given = Object.entries(typed).filter(([, text]) => text);
    const body = {
      input: Object.fromEntries(
        given.map(([key, text]) => [key, parsed(text, properties[key]?.type)]),
      ),
      identity: subject ? { issuer: "shop" as const, subject, claims: {} } : undefined,
      locale: locale.value,
      confirm: true,
    };
    setOutcome(await staff.call("POST /shops/:shop/tools/:name/try", { shop, name, body }));
  }

  return (
    <Dialog title={t.trying(inLanguage(title, locale.value))} onClose={onClose}>
      {changes && <Notice tone="warning">{t.reallyChanges}</Notice>}
      <Form onSubmit={call} submit={changes ? t.callAndChange : t.call}>
        <TextField
          label={t.customer}
          hint={t.customerHint}
          required={needsSignIn}
          value={subject}
          onChange={setSubject}
        />
        {Object.entries(properties).map(([key, { description }]) => (
          <TextField
            key={key}
            label={inLanguage(labels?.[key] ?? key, locale.value)}
            hint={description}
            required={required.includes(key)}
            {...bind(key)}
          />
        ))}
      </Form>
      {outcome && <Outcome {...outcome} />}
    </Dialog>
  );
}

function Outcome({ ok, result, reason, milliseconds }: TrialOutcome): VNode {
  if (!ok) return <Notice tone="danger">{t.failed + reason}</Notice>;
  return (
    <>
      <Notice tone="success">{t.answered(milliseconds)}</Notice>
      <pre class="tool-result">{JSON.stringify(result, null, 2)}</pre>
    </>
  );
}

/** What is not JSON stays a text, and the server says what the parameter needs. */
function parsed(text: string, type?: string | string[]): unknown {
  try {
    return [type].flat().includes("string") ? text : JSON.parse(text);
  } catch {
    return text;
  }
}
