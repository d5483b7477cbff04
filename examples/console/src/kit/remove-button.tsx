import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "./button.tsx";
import { confirm } from "./confirm.tsx";
import { common } from "./strings.ts";

interface Props {
  /** Of the thing to remove. */
  name: string;
  /** What removing it will do. */
  consequence: string;
  onRemove(): unknown;
}

/** Asks before it removes. */
export function RemoveButton({ name, consequence: text, onRemove }: Props): VNode {
  async function remove(): Promise<void> {
    const title = common.askRemove(name);
    if (await confirm({ title, text, action: common.remove, danger: true })) await onRemove();
  }
  const label = `${common.remove} ${name}`;
  return <Button variant="quiet" small icon={Trash2} aria-label={label} onClick={remove} />;
}
