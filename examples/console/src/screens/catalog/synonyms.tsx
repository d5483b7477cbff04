import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  common,
  Form,
  Loaded,
  linesOf,
  Section,
  staff,
  TextArea,
  toast,
  useData,
  useShop,
} from "../../kit/index.ts";
import { t } from "./strings.ts";

export function Synonyms(): VNode {
  const shop = useShop().id;
  const data = useData((options) => staff.call("GET /shops/:shop/synonyms", { shop }, options));
  return (
    <Section title={t.synonyms} hint={t.synonymsHint}>
      <Loaded data={data}>{({ synonyms }) => <Editor saved={synonyms} />}</Loaded>
    </Section>
  );
}

function Editor({ saved }: { saved: string[][] }): VNode {
  const shop = useShop().id;
  const [text, setText] = useState(saved.map(lineOf).join("\n"));

  async function save(): Promise<void> {
    // A saved phrase may hold a comma, so a line that was not edited is not split again.
    const synonyms = linesOf(text).map(
      (line) => saved.find((group) => lineOf(group) === line) ?? groupOf(line),
    );
    await staff.call("PUT /shops/:shop/synonyms", { shop, body: { synonyms } });
    toast(common.saved);
  }

  return (
    <Form onSubmit={save}>
      <TextArea
        label={t.groups}
        placeholder={t.groupsExample}
        rows={10}
        value={text}
        onChange={setText}
      />
    </Form>
  );
}

const lineOf = (group: string[]): string => group.join(", ");

function groupOf(line: string): string[] {
  const phrases = linesOf(line.replace(/[,，、;；\t]/g, "\n"));
  if (phrases.length < 2) throw new Error(t.lonePhrase(line));
  return phrases;
}
