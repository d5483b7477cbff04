import type { Message } from "@askshelf/sdk";
import type { Correction } from "@askshelf/sdk/staff";
import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button, common } from "../../../kit/index.ts";
import { useOffline } from "../parts/shop-client.ts";
import { CandidateForm } from "./candidate-form.tsx";
import { Confirmed } from "./confirmed.tsx";
import { NoteForm } from "./note-form.tsx";
import { t } from "./strings.ts";

export function CorrectionPanel(props: { onClose(): void; children: ComponentChildren }): VNode {
  return (
    <section class="correction" aria-label={t.correction}>
      <Button variant="quiet" small icon={X} aria-label={common.close} onClick={props.onClose} />
      {props.children}
    </section>
  );
}

interface Props {
  reply: Message;
  correction?: Correction;
  /** With nothing, it was discarded. */
  onChange(correction?: Correction): void;
}

/** Where a correction stands: a note is wanted, a candidate waits, or it is a sample. */
export function CorrectionStep({ reply, correction, onChange }: Props): VNode {
  const offline = useOffline();
  if (!correction) {
    return (
      <Step key="note" title={t.stepNote}>
        <NoteForm replyId={reply.id} offline={offline} onChange={onChange} />
      </Step>
    );
  }
  if (correction.sampleId) {
    return (
      <Step key="done" title={t.stepDone}>
        <Confirmed sampleId={correction.sampleId} offline={offline} />
      </Step>
    );
  }
  return (
    <Step key={correction.id} title={correction.isRewritten ? t.stepReview : t.stepWrite}>
      <CandidateForm {...{ reply, correction, offline, onChange }} />
    </Step>
  );
}

/** Takes the view and the focus when it appears. */
function Step({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const step = ref.current;
    (step?.querySelector<HTMLElement>("[data-first]") ?? step)?.focus({ preventScroll: true });
    step?.scrollIntoView({ block: step.offsetHeight > innerHeight * 0.7 ? "start" : "center" });
  }, []);
  return (
    <div ref={ref} class="stack correction-step" tabIndex={-1}>
      <h2>{title}</h2>
      {children}
    </div>
  );
}
