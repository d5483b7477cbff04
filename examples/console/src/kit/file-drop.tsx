import { Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

interface Props {
  label: string;
  hint: string;
  multiple?: boolean;
  onFiles(files: [File, ...File[]]): void;
}

/** The input covers the whole area, so the browser itself takes a drop, a click or a key. */
export function FileDrop({ label, hint, multiple, onFiles }: Props): VNode {
  const [isOver, setOver] = useState(false);

  function take(input: HTMLInputElement): void {
    const [first, ...others] = input.files ?? [];
    // So that the same file can be chosen again, once it is mended.
    input.value = "";
    if (first) onFiles([first, ...others]);
  }

  return (
    <label class={isOver ? "file-drop empty over" : "file-drop empty"}>
      <span class="empty-icon">
        <Upload aria-hidden="true" />
      </span>
      <strong>{label}</strong>
      <span class="muted">{hint}</span>
      <input
        type="file"
        multiple={multiple}
        onChange={(event) => take(event.currentTarget)}
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
      />
    </label>
  );
}
