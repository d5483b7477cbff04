import { ArrowLeft, Trash2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { Button } from "../../../kit/index.ts";
import { useEditor } from "../editor/context.ts";
import type { Edit, Path } from "../file/rewrite.ts";
import { t } from "./strings.ts";

interface GroupProps {
  title: string;
  hint?: string;
  children: ComponentChildren;
}

export function Group({ title, hint, children }: GroupProps): VNode {
  const id = useId();
  return (
    <section class="flow-group" aria-labelledby={id}>
      <div>
        <h3 id={id}>{title}</h3>
        {hint && <small>{hint}</small>}
      </div>
      {children}
    </section>
  );
}

/** The top of a state's or a transition's form. */
export function FormHeading({
  title,
  removal,
  remove,
}: {
  title: string;
  removal: string;
  remove: Edit;
}): VNode {
  const { select, edit } = useEditor();
  return (
    <div class="flow-title">
      <Button
        small
        variant="quiet"
        icon={ArrowLeft}
        aria-label={t.back}
        onClick={() => select([])}
      />
      <h2 tabIndex={-1}>{title}</h2>
      <Button
        small
        variant="quiet"
        icon={Trash2}
        aria-label={removal}
        onClick={() => {
          edit(remove);
          select([]);
        }}
      />
    </div>
  );
}

/** Faults of the conditions and actions further down are shown at those. */
export function FaultsAt({ path }: { path: Path }): VNode {
  const faults = useEditor()
    .faultsAt(path)
    .filter((fault) => !fault.path.slice(path.length).some((key) => typeof key === "number"));
  return (
    <>
      {faults.map(({ message }) => (
        <p key={message} class="flow-fault tone-danger">
          {message}
        </p>
      ))}
    </>
  );
}
