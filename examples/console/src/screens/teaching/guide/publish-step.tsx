import type { Guide, Replay } from "@askshelf/sdk/staff";
import type { VNode } from "preact";
import { useLocation } from "wouter-preact";
import { Button, confirm, Notice, Section, staff } from "../../../kit/index.ts";
import { unsavedRules } from "./draft-rules.tsx";
import { t } from "./strings.ts";

interface Props {
  guide: Guide;
  replay?: Replay;
  onChange(guide: Guide): void;
}

export function PublishStep({ guide, replay, onChange }: Props): VNode {
  const { id } = guide;
  const [, navigate] = useLocation();
  const isTooLarge = guide.tokens > guide.limitTokens;
  const isReplayed = replay?.status === "done";
  const broken = replay?.results.filter(({ verdict }) => verdict === "broke").length ?? 0;

  async function publish(): Promise<void> {
    const asked = {
      title: t.brokeTitle(broken),
      text: t.brokeText,
      action: t.publishAnyway,
      danger: true,
    };
    if (broken > 0 && !(await confirm(asked))) return;
    onChange(await staff.call("POST /guides/:id/publish", { id }));
    scrollTo(0, 0);
  }

  async function discard(): Promise<void> {
    const asked = { title: t.discardTitle, text: t.discardText, action: t.discard, danger: true };
    if (!(await confirm(asked))) return;
    await staff.call("DELETE /guides/:id", { id });
    navigate("/teaching/guide");
  }

  return (
    <Section title={t.publishStep} hint={t.publishHint}>
      {isTooLarge && <Notice tone="danger">{t.tooLarge}</Notice>}
      {unsavedRules.value > 0 && <Notice>{t.saveFirst}</Notice>}
      <div class="row">
        <Button
          variant={isReplayed && broken === 0 ? "primary" : "plain"}
          disabled={isTooLarge || unsavedRules.value > 0}
          onClick={publish}
        >
          {t.publish}
        </Button>
        <Button variant="quiet" onClick={discard}>
          {t.discard}
        </Button>
        {!isReplayed && <small>{t.notReplayed}</small>}
      </div>
    </Section>
  );
}
