import type { Guide, Rule, RuleChange } from "@askshelf/sdk/staff";
import { signal } from "@preact/signals";
import { Pencil, Plus, Trash2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button, common, confirm, Empty, Form, staff, TextArea } from "../../../kit/index.ts";
import { LONGEST_NOTE } from "../parts/limits.ts";
import { useKept } from "../parts/use-kept.ts";
import { RuleView } from "./rule-view.tsx";
import { t } from "./strings.ts";

type NewRule = Omit<Rule, "id"> & { id?: string };
type Change = (rules: Rule[]) => NewRule[];

/** How many rules are open for editing, and so not yet in the draft. */
export const unsavedRules = signal(0);

interface Props {
  guide: Guide;
  apply(change: Change): Promise<void>;
}

/** A draft's rules. Each change is saved at once. */
export function DraftRules({
  guide,
  onChange,
}: {
  guide: Guide;
  onChange(guide: Guide): void;
}): VNode {
  const { id, diff } = guide;
  const [added, keepAdded] = useKept<string>(`rule:${id}`);

  async function apply(change: Change): Promise<void> {
    // Read again, so that what a colleague has changed in this draft stays.
    const { rules } = await staff.call("GET /guides/:id", { id });
    onChange(await staff.call("PUT /guides/:id", { id, body: { rules: change(rules) } }));
  }

  return (
    <>
      {diff.length === 0 ? (
        added === undefined && <Empty title={t.noRules} hint={t.noRulesHint} />
      ) : (
        <ul class="plain-list">
          {diff.map((entry) => (
            <DraftRule key={entry.rule.id} guide={guide} entry={entry} apply={apply} />
          ))}
        </ul>
      )}
      {added === undefined ? (
        <div>
          <Button icon={Plus} onClick={() => keepAdded("")}>
            {t.addRule}
          </Button>
        </div>
      ) : (
        <RuleForm
          text={added}
          keep={keepAdded}
          save={() => apply((rules) => [...rules, { text: added, sampleIds: [] }])}
        />
      )}
    </>
  );
}

function DraftRule({ guide, entry, apply }: Props & { entry: RuleChange }): VNode {
  const { rule, change } = entry;
  const [text, keepText] = useKept<string>(`rule:${guide.id}:${rule.id}`);
  const put = (next: Rule): Promise<void> =>
    apply((rules) =>
      rules.some(({ id }) => id === next.id)
        ? rules.map((old) => (old.id === next.id ? next : old))
        : [...rules, next],
    );

  async function remove(): Promise<void> {
    // A published rule stays in the list as removed, and can be brought back.
    const asked = { title: t.removeTitle, text: t.removeText, action: common.remove, danger: true };
    if (change === "added" && !(await confirm(asked))) return;
    await apply((rules) => rules.filter(({ id }) => id !== rule.id));
  }

  if (text !== undefined) {
    return (
      <li>
        <RuleForm text={text} keep={keepText} save={() => put({ ...rule, text })} />
      </li>
    );
  }
  const actions =
    change === "removed" ? (
      <Button small icon={Undo2} onClick={() => put(rule)}>
        {t.keepRule}
      </Button>
    ) : (
      <>
        <Button
          variant="quiet"
          small
          icon={Pencil}
          aria-label={t.editRule}
          onClick={() => keepText(rule.text)}
        />
        <Button variant="quiet" small icon={Trash2} aria-label={t.removeRule} onClick={remove} />
      </>
    );
  return <RuleView guide={guide} entry={entry} actions={actions} />;
}

function RuleForm(props: {
  text: string;
  keep(text?: string): void;
  save(): Promise<void>;
}): VNode {
  const { text, keep, save } = props;
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    ref.current?.querySelector("textarea")?.focus();
    unsavedRules.value++;
    return () => {
      unsavedRules.value--;
    };
  }, []);
  return (
    <div ref={ref} class="guide-rule-form growing">
      <Form
        onSubmit={() => save().then(() => keep())}
        actions={<Button onClick={() => keep()}>{common.cancel}</Button>}
      >
        <TextArea label={t.rule} required maxLength={LONGEST_NOTE} value={text} onChange={keep} />
      </Form>
    </div>
  );
}
