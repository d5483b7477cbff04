import { Download, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button, saveFile, toast } from "../../../kit/index.ts";
import { Faults } from "./faults.tsx";
import { t } from "./strings.ts";
import type { Check } from "./use-check.ts";
import type { Drafting } from "./use-draft.ts";

/** Far more than the server takes, yet little enough to keep the page alive. */
const MAX_UPLOAD_BYTES = 200_000;

export function download(name: string, yaml: string): void {
  saveFile(`${name}.yaml`, new Blob([yaml], { type: "application/yaml" }));
}

interface Props {
  name: string;
  draft: Drafting;
  check: Check;
  /** Where to put the cursor at first. */
  line?: number;
}

export function YamlTab({ name, draft, check, line }: Props): VNode {
  const area = useRef<HTMLTextAreaElement>(null);
  const numbers = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const lines = draft.yaml.split(/\r?\n/);
  const faulty = new Set(check.faults.map((fault) => fault.line));

  function goTo(number: number): void {
    const start = lines.slice(0, number - 1).reduce((sum, { length }) => sum + length + 1, 0);
    area.current?.focus({ preventScroll: true });
    area.current?.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
    numbers.current?.children[number - 1]?.scrollIntoView({ block: "center" });
  }
  useEffect(() => {
    if (line) goTo(line);
  }, [line]);

  async function upload(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    input.value = "";
    if (!file) return;
    if (file.size > MAX_UPLOAD_BYTES) return toast(t.tooLarge, "danger");
    draft.write(await file.text());
    toast(t.uploaded);
  }

  return (
    <div class="flow-main flow-yaml">
      <div class="row flow-bar">
        <span class="muted">{t.yamlHint}</span>
        <Button small icon={Download} onClick={() => download(name, draft.yaml)}>
          {t.download}
        </Button>
        <Button small icon={Upload} onClick={() => picker.current?.click()}>
          {t.upload}
        </Button>
        <input
          ref={picker}
          type="file"
          accept=".yaml,.yml"
          hidden
          onChange={(event) => upload(event.currentTarget)}
        />
      </div>
      <div class="flow-code">
        <div ref={numbers} aria-hidden="true">
          {lines.map((_, i) => (
            <div key={i} class={faulty.has(i + 1) ? "tone-danger" : undefined}>
              {i + 1}
            </div>
          ))}
        </div>
        <textarea
          ref={area}
          aria-label="YAML"
          rows={lines.length + 1}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocorrect="off"
          value={lines.join("\n")}
          onInput={(event) => draft.write(event.currentTarget.value, "yaml")}
        />
      </div>
      <Faults check={check} onPick={(fault) => goTo(fault.line)} />
    </div>
  );
}
