import type {
  ComponentChildren,
  InputHTMLAttributes,
  SelectHTMLAttributes,
  TextareaHTMLAttributes,
  VNode,
} from "preact";
import { useId } from "preact/hooks";

interface Labelled {
  label: string;
  hint?: ComponentChildren;
  /** The label is then only read aloud. */
  hideLabel?: boolean;
}

type FieldProps<Value, Attributes> = Labelled & {
  value: Value;
  onChange(value: Value): void;
} & Omit<Attributes, "value" | "onChange" | "label">;

interface Link {
  id: string;
  "aria-describedby"?: string;
}

function Field(props: Labelled & { children(link: Link): VNode }): VNode {
  const { label, hint, hideLabel, children } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "visually-hidden" : undefined}>
        {label}
      </label>
      {children({ id, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function TextField(props: FieldProps<string, InputHTMLAttributes>): VNode {
  const { label, hint, hideLabel, onChange, ...rest } = props;
  return (
    <Field {...{ label, hint, hideLabel }}>
      {(link) => (
        <input {...link} {...(rest as object)} onInput={(e) => onChange(e.currentTarget.value)} />
      )}
    </Field>
  );
}

export function TextArea(props: FieldProps<string, TextareaHTMLAttributes>): VNode {
  const { label, hint, hideLabel, onChange, ...rest } = props;
  return (
    <Field {...{ label, hint, hideLabel }}>
      {(link) => (
        <textarea rows={3} {...link} {...rest} onInput={(e) => onChange(e.currentTarget.value)} />
      )}
    </Field>
  );
}

type SelectProps<Value> = FieldProps<Value, SelectHTMLAttributes> & {
  options: (readonly [value: Value, label: string])[];
};

export function Select<Value extends string>(props: SelectProps<Value>): VNode {
  const { label, hint, hideLabel, onChange, options, ...rest } = props;
  return (
    <Field {...{ label, hint, hideLabel }}>
      {(link) => (
        <select
          {...link}
          {...(rest as object)}
          onChange={(e) => onChange(e.currentTarget.value as Value)}
        >
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Checkbox(props: FieldProps<boolean, { disabled?: boolean }>): VNode {
  const { label, hint, hideLabel, value, onChange, disabled } = props;
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(e) => onChange(e.currentTarget.checked)}
      />
      <span class={hideLabel ? "visually-hidden" : undefined}>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
