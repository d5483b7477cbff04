import type { Timeline } from "@askshelf/sdk/staff";
import type { VNode } from "preact";
import { Badge, formatTime, Section } from "../../kit/index.ts";
import { type Entry, entriesOf } from "./describe-step.tsx";
import { formatDuration } from "./parts.tsx";
import { t } from "./strings.ts";

export function Steps({ turn }: { turn: Timeline }): VNode {
  return (
    <Section title={t.timeline} hint={describeInputs(turn.fullInputs)}>
      <ol class="log-steps">
        {entriesOf(turn).map((entry, place) => (
          <Row key={place} entry={entry} total={turn.milliseconds || 1} />
        ))}
      </ol>
    </Section>
  );
}

function describeInputs(inputs: Timeline["fullInputs"]): string {
  if (inputs.state === "expiring") return t.expiring(formatTime(inputs.expiresAt));
  if (inputs.state === "kept") return t.kept(inputs.reasons.map((reason) => t.keepReasons[reason]));
  return inputs.state === "expired" ? t.expired : t.noInputs;
}

function Row({ entry, total }: { entry: Entry; total: number }): VNode {
  const { icon: Icon, title, note, errorCode, body, offset, milliseconds } = entry;
  const percent = (part = 0): string => `${Math.min((part / total) * 100, 100)}%`;
  return (
    <li>
      <span class={`log-icon tone-${errorCode ? "danger" : (entry.tone ?? "neutral")}`}>
        <Icon aria-hidden="true" />
      </span>
      <div class="log-title">
        <h3>{title}</h3>
        {note && <span class="muted">{note}</span>}
        {errorCode && <Badge tone="danger">{errorCode}</Badge>}
      </div>
      <div class="log-time">
        {milliseconds !== undefined && (
          <>
            <small class="log-took">{formatDuration(milliseconds)}</small>
            <span class="log-bar" aria-hidden="true">
              <i style={{ left: percent(offset), width: percent(milliseconds) }} />
            </span>
          </>
        )}
        {offset !== undefined && <small class="log-offset">+{formatDuration(offset)}</small>}
      </div>
      {body && <div class="log-body">{body}</div>}
    </li>
  );
}
