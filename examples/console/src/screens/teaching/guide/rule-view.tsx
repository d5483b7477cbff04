import type { Guide, RuleChange } from "@askshelf/sdk/staff";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { Badge, Button, formatNumber, Notice } from "../../../kit/index.ts";
import { t } from "./strings.ts";
import "./guide.css";

const TONES = { added: "success", changed: "info", removed: "danger" } as const;
const SAMPLES_SHOWN = 3;

interface Props {
  guide: Guide;
  entry: RuleChange;
  actions?: ComponentChildren;
}

export function RuleView({ guide, entry: { change, rule, before }, actions }: Props): VNode {
  const isContradicted = guide.contradictions.some(({ ruleIds }) => ruleIds.includes(rule.id));
  return (
    <li class={`guide-rule guide-rule-${change}`}>
      <div class="stack tight">
        <p class="user-text">
          {change !== "kept" && <Badge tone={TONES[change]}>{t.changes[change]}</Badge>}
          {isContradicted && <Badge tone="warning">{t.contradicts}</Badge>}
          {change === "removed" ? <del>{rule.text}</del> : rule.text}
        </p>
        {before && (
          <small class="user-text">
            {t.before} <del>{before}</del>
          </small>
        )}
        <SampleLinks ids={rule.sampleIds} questions={guide.questions} />
      </div>
      {actions && <div class="row">{actions}</div>}
    </li>
  );
}

function SampleLinks({ ids, questions }: { ids: string[]; questions: Guide["questions"] }): VNode {
  const [most, setMost] = useState(SAMPLES_SHOWN);
  const linked = ids.filter((id) => id in questions);
  return (
    <small class="row guide-rule-samples">
      {linked.length > 0 ? t.fromSamples : t.noSample}
      {linked.slice(0, most).map((id) => (
        <Link key={id} href={`/teaching/samples/${id}`}>
          {questions[id]}
        </Link>
      ))}
      {linked.length > most && (
        <Button variant="quiet" small onClick={() => setMost(linked.length)}>
          {t.moreSamples(linked.length - most)}
        </Button>
      )}
    </small>
  );
}

export function Contradictions({ guide }: { guide: Guide }): VNode {
  return (
    <>
      {guide.contradictions.map(({ ruleIds, reason }) => (
        <Notice key={ruleIds.join()} tone="warning">
          <strong>{t.contradiction}</strong>
          <p>{reason ?? t.contradictionFound}</p>
          <ul>
            {guide.rules
              .filter(({ id }) => ruleIds.includes(id))
              .map(({ id, text }) => (
                <li key={id} class="user-text">
                  {text}
                </li>
              ))}
          </ul>
        </Notice>
      ))}
    </>
  );
}

export function SizeMeter({ guide: { tokens, limitTokens } }: { guide: Guide }): VNode {
  return (
    <label class="guide-size">
      <small>{t.size}</small>
      <meter
        value={tokens}
        max={limitTokens}
        low={limitTokens * 0.8}
        high={limitTokens * 0.99}
        optimum={0}
      />
      <small>{t.tokensOf(formatNumber(tokens), formatNumber(limitTokens))}</small>
    </label>
  );
}
