import type { Sample } from "@askshelf/sdk/staff";
import { Play } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { Badge, Facts, LinkButton, Notice } from "../../../kit/index.ts";
import { Cards } from "../parts/cards.tsx";
import { Markdown } from "../parts/markdown.tsx";
import { t } from "./strings.ts";
import "./samples.css";

interface Props {
  sample: Sample;
}

export function SampleFacts({ sample }: Props): VNode {
  const { question, reply, cards, note, conditions, focus } = sample;
  const items: [string, ComponentChildren][] = [
    [t.question, <strong class="user-text">{question}</strong>],
    [
      t.reply,
      <div class="stack tight">
        <Markdown text={reply} />
        <Cards cards={cards} />
      </div>,
    ],
    [t.note, <span class="user-text">{note}</span>],
  ];
  if (conditions.length > 0) {
    const texts = conditions.map(({ kind, subject }) => `${t.kinds[kind]}: ${subject}`);
    items.push([t.conditions, texts.join(" · ")]);
  }
  if (focus.length > 0) items.push([t.focus, focus.map(({ title }) => title).join(" · ")]);
  return (
    <div class="sample-facts">
      <Facts items={items} />
    </div>
  );
}

export function SampleStatus({ sample: { retired, inGuide, leftOut, heldBack } }: Props): VNode {
  if (retired) return <Badge>{t.retired}</Badge>;
  return (
    <span class="row sample-status">
      {heldBack && <Badge tone="warning">{t.heldBack}</Badge>}
      {leftOut ? (
        <Badge>{t.leftOut}</Badge>
      ) : (
        <Badge tone={inGuide ? "success" : "info"}>{inGuide ? t.inGuide : t.notInGuide}</Badge>
      )}
    </span>
  );
}

/** Why no shopper gets it, if none does. */
export function HeldBackNotice({ sample: { heldBack, retired } }: Props): VNode | null {
  if (retired) return <Notice tone="neutral">{t.retiredNotice}</Notice>;
  if (!heldBack) return null;
  return (
    <Notice tone="warning">
      <strong>{t.heldBackTitle}</strong>
      {heldBack.kind === "gone" ? (
        <p>{t.productGone}</p>
      ) : (
        <>
          <p>
            {t.unbacked(t.claims[heldBack.kind] ?? t.otherClaim)} <q>{heldBack.clause}</q>
          </p>
          <p>{t.heldBackAdvice}</p>
        </>
      )}
    </Notice>
  );
}

export function TryAgain({ sample, variant }: Props & { variant?: "plain" | "primary" }): VNode {
  return (
    <LinkButton href={`/teaching/chat?sample=${sample.id}`} icon={Play} variant={variant}>
      {t.tryAgain}
    </LinkButton>
  );
}
