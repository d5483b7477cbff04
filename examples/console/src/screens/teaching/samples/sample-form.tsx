import type { Condition, Sample } from "@askshelf/sdk/staff";
import { Plus, X } from "lucide-preact";
import type { VNode } from "preact";
import {
  Button,
  common,
  Form,
  Select,
  staff,
  TextArea,
  TextField,
  toast,
} from "../../../kit/index.ts";
import { CardPicker, idsOf } from "../parts/card-picker.tsx";
import { LONGEST_TEXT } from "../parts/limits.ts";
import { useKept } from "../parts/use-kept.ts";
import { t } from "./strings.ts";

const MOST_CONDITIONS = 10;

type Edits = Partial<Pick<Sample, "question" | "reply" | "note" | "cards" | "conditions">>;

export function SampleForm(props: { sample: Sample; onDone(saved?: Sample): void }): VNode {
  const { sample, onDone } = props;
  const [edits = {}, keepEdits] = useKept<Edits>(`sample:${sample.id}`);
  const { question, reply, note, cards, conditions } = { ...sample, ...edits };
  const edit = (change: Edits): void => keepEdits({ ...edits, ...change });

  function finish(saved?: Sample): void {
    keepEdits();
    onDone(saved);
  }

  async function save(): Promise<void> {
    // Only what was changed is sent, so that a colleague's change to another field stays.
    const { cards: chosen, ...fields } = edits;
    const productIds = chosen || sample.heldBack?.kind === "gone" ? idsOf(cards) : undefined;
    finish(
      await staff.call("PUT /samples/:id", { id: sample.id, body: { ...fields, productIds } }),
    );
    toast(common.saved);
  }

  const text = { required: true, maxLength: LONGEST_TEXT, rows: 2 };
  return (
    <Form onSubmit={save} actions={<Button onClick={() => finish()}>{common.cancel}</Button>}>
      <TextArea
        {...text}
        label={t.question}
        value={question}
        onChange={(question) => edit({ question })}
      />
      <div class="growing">
        <TextArea
          {...text}
          rows={6}
          label={t.reply}
          value={reply}
          onChange={(reply) => edit({ reply })}
        />
      </div>
      <CardPicker cards={cards} onChange={(cards) => edit({ cards })} />
      <TextArea
        {...text}
        label={t.note}
        hint={t.noteHint}
        value={note}
        onChange={(note) => edit({ note })}
      />
      <Conditions conditions={conditions} onChange={(conditions) => edit({ conditions })} />
    </Form>
  );
}

function Conditions(props: {
  conditions: Condition[];
  onChange(conditions: Condition[]): void;
}): VNode {
  const { conditions, onChange } = props;
  const kinds = Object.entries(t.kinds) as [Condition["kind"], string][];
  return (
    <fieldset class="stack tight sample-conditions">
      <legend>{t.conditions}</legend>
      <small>{t.conditionsHint}</small>
      {conditions.map((condition, place) => {
        const change = (fields: Partial<Condition>): void =>
          onChange(conditions.with(place, { ...condition, ...fields }));
        return (
          <div key={place} class="sample-condition">
            <Select
              label={t.kind}
              hideLabel
              options={kinds}
              value={condition.kind}
              onChange={(kind) => change({ kind })}
            />
            <TextField
              label={t.subject}
              hideLabel
              placeholder={t.subject}
              required
              maxLength={100}
              value={condition.subject}
              onChange={(subject) => change({ subject })}
            />
            <Button
              variant="quiet"
              icon={X}
              aria-label={t.removeCondition}
              onClick={() => onChange(conditions.toSpliced(place, 1))}
            />
          </div>
        );
      })}
      <div>
        <Button
          small
          icon={Plus}
          disabled={conditions.length >= MOST_CONDITIONS}
          onClick={() => onChange([...conditions, { kind: "allergy", subject: "" }])}
        >
          {t.addCondition}
        </Button>
      </div>
    </fieldset>
  );
}
