import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { TextField } from "./fields.tsx";

const PAUSE_MS = 300;

interface Props {
  label: string;
  value: string;
  /** Called when the typing pauses. */
  onSearch(text: string): void;
}

export function SearchField({ label, value, onSearch }: Props): VNode {
  const [typed, setTyped] = useState(value);
  useEffect(() => setTyped((old) => (old.trim() === value ? old : value)), [value]);
  useEffect(() => {
    if (typed.trim() === value) return;
    const timer = setTimeout(() => onSearch(typed.trim()), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <TextField
      type="search"
      label={label}
      hideLabel
      placeholder={label}
      maxLength={200}
      value={typed}
      onChange={setTyped}
    />
  );
}
