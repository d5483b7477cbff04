import type { Timeline, TimelineStep } from "@askshelf/sdk/staff";
import {
  Bot,
  CircleAlert,
  Cog,
  Gauge,
  GraduationCap,
  Headset,
  Hourglass,
  Layers,
  type LucideIcon,
  MessageCircle,
  MessageSquareText,
  ShieldAlert,
  Siren,
  SkipForward,
  Wrench,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Badge, formatNumber, type Tone } from "../../kit/index.ts";
import { FullCall } from "./full-call.tsx";
import { Code, Disclosure } from "./parts.tsx";
import { t } from "./strings.ts";

/** A row of the timeline. */
export interface Entry {
  icon: LucideIcon;
  title: string;
  tone?: Tone;
  /** Beside the title. */
  note?: string;
  errorCode?: string | null;
  body?: ComponentChildren;
  offset?: number;
  milliseconds?: number;
}

export function entriesOf(turn: Timeline): Entry[] {
  const steps = turn.steps.map((step) => ({
    ...describeStep(step, turn.id),
    offset: step.offset,
    milliseconds: "milliseconds" in step ? step.milliseconds : undefined,
  }));
  const end = { ...describeEnd(turn), offset: turn.milliseconds ?? undefined };
  return [describeQuestion(turn), ...steps, end];
}

function describeQuestion({ question, page }: Timeline): Entry {
  const place = page?.title ?? page?.url;
  const body = (
    <>
      <p class="log-words user-text">{question}</p>
      {place && <small class="user-text">{`${t.page}: ${place}`}</small>}
    </>
  );
  return { icon: MessageCircle, tone: "info", title: t.question, offset: 0, body };
}

function describeEnd({ status, errorCode, reply }: Timeline): Entry {
  if (status === "running") return { icon: Hourglass, title: t.running };
  if (errorCode === "handed_over") return { icon: Headset, tone: "info", title: t.handedOver };
  if (errorCode === "turn_stopped") return { icon: SkipForward, title: t.stopped };
  if (!reply) return { icon: CircleAlert, title: t.failed, errorCode };
  const body = (
    <>
      <p class="log-words user-text">{reply.text}</p>
      {reply.cards.map(({ id, title, warnings = [] }) => (
        <p key={id} class="log-card">
          <span>
            <small>{t.card}</small> <strong>{title}</strong>
          </span>
          {warnings.map(({ text }) => (
            <small key={text}>{text}</small>
          ))}
        </p>
      ))}
    </>
  );
  const note = reply.stopped ? t.stopped : undefined;
  return { icon: MessageSquareText, tone: "success", title: t.reply, note, body };
}

function describeStep(step: TimelineStep, turnId: string): Entry {
  switch (step.type) {
    case "context": {
      const share = formatNumber(step.share, { style: "percent" });
      const body = (
        <p class="muted">
          {t.watermark(share)} {t.watermarks}
        </p>
      );
      return { icon: Gauge, title: t.context, note: t.layers[step.layer], body };
    }
    case "layer": {
      const note = joined(t.layers[step.layer], step.writtenBy && t.writtenBy[step.writtenBy]);
      return { icon: Layers, title: t.layer, note };
    }
    case "lesson":
      return {
        icon: GraduationCap,
        title: t.lesson[step.usedAs],
        note: t.samples(step.sampleIds.length),
      };
    case "model":
      return describeCall(step, turnId);
    case "skipped": {
      const body = <p class="muted">{t.skipReasons[step.reason]}</p>;
      return {
        icon: SkipForward,
        tone: "warning",
        title: t.skipped,
        note: t.channels[step.channel],
        body,
      };
    }
    case "tool": {
      const body = (
        <>
          <Code text={step.arguments} />
          <Disclosure label={t.result}>
            {() => <Code text={JSON.stringify(step.result, null, 2)} />}
          </Disclosure>
        </>
      );
      return { icon: Wrench, title: t.tool, note: step.name, errorCode: step.errorCode, body };
    }
    case "finding": {
      const body = (
        <>
          <p class="log-words tone-warning user-text">{step.clause}</p>
          <p class="muted" lang="en">
            <Badge>{step.kind}</Badge> {step.reason}
          </p>
        </>
      );
      return { icon: ShieldAlert, tone: "warning", title: t.finding, body };
    }
    case "emergency":
      return { icon: Siren, tone: "danger", title: t.emergency };
    case "gave_up":
      return { icon: ShieldAlert, tone: "danger", title: t.gaveUp };
  }
}

function describeCall(step: Extract<TimelineStep, { type: "model" }>, turnId: string): Entry {
  const { channel, model, purpose, usage, call, error: errorCode } = step;
  if (channel === "offline") return { icon: Cog, title: t.channels.offline, errorCode };
  const tokens =
    usage &&
    t.usage(
      formatNumber(usage.inputTokens),
      formatNumber(usage.cachedTokens),
      formatNumber(usage.outputTokens),
    );
  const body = (
    <>
      {tokens && <p class="muted">{tokens}</p>}
      {call && (
        <Disclosure label={t.showCall}>{() => <FullCall id={turnId} call={call} />}</Disclosure>
      )}
    </>
  );
  return {
    icon: Bot,
    title: t.purposes[purpose],
    note: joined(t.channels[channel], model),
    errorCode,
    body,
  };
}

function joined(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
