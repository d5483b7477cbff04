import type { Label } from "@askshelf/sdk/staff";
import { Plus, X } from "lucide-preact";
import type { ComponentProps, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { Button, common, Select, TextField } from "../../../kit/index.ts";
import { useEditor } from "../editor/context.ts";
import { textOf } from "../file/read.ts";
import { say } from "../words.ts";
import { t } from "./strings.ts";

interface Bound<Value> {
  label: string;
  hint?: string;
  value: Value;
  onChange(value: Value): void;
}

/** Keeps what is typed, such as "1.", for as long as it means the value that the file has. */
function useTyped<Value, Typed>(
  { value, onChange }: Pick<Bound<Value>, "value" | "onChange">,
  show: (value: Value) => Typed,
  meaningOf: (typed: Typed) => Value,
): [Typed, (typed: Typed) => void] {
  const [typed, setTyped] = useState(() => show(value));
  const fits = JSON.stringify(show(meaningOf(typed))) === JSON.stringify(show(value));
  return [
    fits ? typed : show(value),
    (next) => {
      setTyped(next);
      onChange(meaningOf(next));
    },
  ];
}

/** A text field that offers values. */
export function Suggesting(
  props: ComponentProps<typeof TextField> & {
    offered?: (readonly [value: string, label?: string])[];
  },
): VNode {
  const { offered = [], ...field } = props;
  const id = useId();
  return (
    <div>
      <TextField
        {...field}
        list={offered.length ? id : undefined}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
      />
      <datalist id={id}>
        {offered.map(([value, label]) => (
          <option key={value} value={value} label={label} />
        ))}
      </datalist>
    </div>
  );
}

/** "3" is a number and "true" a boolean, but "007" stays as it is. */
function scalarOf(text: string): string | number | boolean {
  if (text === "true" || text === "false") return text === "true";
  return Number.isFinite(Number(text)) && String(Number(text)) === text ? Number(text) : text;
}

export function ScalarField(
  props: Bound<unknown> & { isNumber: boolean; placeholder: string },
): VNode {
  const { label, isNumber, placeholder } = props;
  const [text, setText] = useTyped(props, textOf, (typed) => {
    if (!typed.trim()) return undefined;
    return isNumber && Number.isFinite(Number(typed)) ? Number(typed) : scalarOf(typed);
  });
  return <TextField label={label} placeholder={placeholder} value={text} onChange={setText} />;
}

export function LabelField(props: Bound<Label | undefined>): VNode {
  const [{ en, zh }, setTexts] = useTyped(
    props,
    (label = "") => (typeof label === "string" ? { en: label, zh: "" } : label),
    // One text alone serves both languages.
    (texts) => (texts.en && texts.zh ? texts : texts.en || texts.zh || undefined),
  );
  return (
    <fieldset class="flow-pair">
      <legend>{props.label}</legend>
      <TextField
        label="English"
        value={en}
        placeholder={zh}
        onChange={(text) => setTexts({ en: text, zh })}
      />
      <TextField
        label="中文"
        value={zh}
        placeholder={en}
        onChange={(text) => setTexts({ en, zh: text })}
      />
      {props.hint && <small>{props.hint}</small>}
    </fieldset>
  );
}

type Row = [name: string, value: string];

export function MapField(props: Bound<Record<string, unknown>> & { onlyText?: boolean }): VNode {
  const [rows, setRows] = useTyped(
    props,
    (map): Row[] => Object.entries(map).map(([name, value]) => [name, textOf(value)]),
    (typed) =>
      Object.fromEntries(
        typed
          .filter(([name]) => name)
          .map(([name, text]) => [name, props.onlyText ? text : scalarOf(text)]),
      ),
  );
  return (
    <fieldset class="flow-choices">
      <legend>{props.label}</legend>
      {rows.map(([name, value], i) => (
        <div key={i} class="flow-entry">
          <TextField
            label={t.key}
            hideLabel
            placeholder={t.key}
            autocapitalize="off"
            value={name}
            onChange={(text) => setRows(rows.with(i, [text, value]))}
          />
          <TextField
            label={t.value}
            hideLabel
            placeholder={t.value}
            autocapitalize="off"
            value={value}
            onChange={(text) => setRows(rows.with(i, [name, text]))}
          />
          <Button
            small
            variant="quiet"
            icon={X}
            aria-label={`${common.remove} ${name}`}
            onClick={() => setRows(rows.toSpliced(i, 1))}
          />
        </div>
      ))}
      <div>
        <Button small icon={Plus} onClick={() => setRows([...rows, ["", ""]])}>
          {common.add}
        </Button>
      </div>
      {props.hint && <small>{props.hint}</small>}
    </fieldset>
  );
}

/** A select that also shows a value which is not among its options, as a faulty file may have. */
export function Choice({
  options,
  ...field
}: Bound<string> & { options: [string, string][] }): VNode {
  const isOffered = options.some(([value]) => value === field.value);
  return (
    <Select
      {...field}
      options={isOffered ? options : [[field.value, field.value || t.choose], ...options]}
    />
  );
}

export function StateChoice(props: Bound<string>): VNode {
  const { states } = useEditor().workflow;
  return (
    <Choice
      {...props}
      options={Object.entries(states).map(([name, { label }]) => [name, say(label) || name])}
    />
  );
}

export function DurationField(props: Bound<string>): VNode {
  return <Suggesting hint={t.durationHint} {...props} />;
}

export function TriggerField(props: Bound<string>): VNode {
  const { workflow, registry } = useEditor();
  const offered = new Map<string, string | undefined>([
    ...workflow.transitions.map(({ trigger }) => [trigger, undefined] as const),
    ...registry.triggers.map(({ name, title }) => [name, say(title)] as const),
  ]);
  return (
    <Suggesting {...props} hint={props.hint ?? offered.get(props.value)} offered={[...offered]} />
  );
}
