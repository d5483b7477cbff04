import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { TextField } from "./fields.tsx";
import { common } from "./strings.ts";

const PAUSE_MS = 300;

interface Props {
  /** What can be searched for. */
  placeholder: string;
  value: string;
  /** Called when the typing pauses. */
  onSearch(text: string): void;
}

export function SearchField({ placeholder, value, onSearch }: Props): VNode {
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
      label={common.search}
      hideLabel
      placeholder={placeholder}
      maxLength={200}
      value={typed}
      onChange={setTyped}
    />
  );
}
