import { useState } from "preact/hooks";

interface Binding<Value> {
  value: Value;
  onChange(value: Value): void;
}

/** A form's values, and a function that binds one to a field: `<TextField {...bind("name")} />`. */
export function useFields<Values extends object>(
  initial: Values,
): [Values, <Name extends keyof Values>(name: Name) => Binding<Values[Name]>] {
  const [values, setValues] = useState(initial);
  return [
    values,
    (name) => ({
      value: values[name],
      onChange: (value) => setValues((old) => ({ ...old, [name]: value })),
    }),
  ];
}

/** The filled lines of a text area. */
export function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}
