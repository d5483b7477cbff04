import type { Guide } from "@askshelf/sdk/staff";
import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation } from "wouter-preact";
import {
  Empty,
  formatTime,
  LinkButton,
  Loaded,
  Notice,
  Page,
  Section,
  staff,
  useData,
  useShop,
} from "../../../kit/index.ts";
import { useOffline } from "../parts/shop-client.ts";
import { DraftRules } from "./draft-rules.tsx";
import { PublishStep } from "./publish-step.tsx";
import { ReplayResults, ReplayStep, useReplay } from "./replay.tsx";
import { Contradictions, RuleView, SizeMeter } from "./rule-view.tsx";
import { t } from "./strings.ts";
import { RollBack } from "./versions.tsx";

/** A draft, which keeps its address when it is published and becomes a version. */
export function GuidePage({ id }: { id: string }): VNode {
  const shop = useShop().id;
  const [, navigate] = useLocation();
  const data = useData((options) => staff.call("GET /guides/:id", { id }, options), [id]);
  const guide = data.value;
  const state = useData(
    (options) => staff.call("GET /shops/:shop/guide", { shop }, options),
    [guide?.version],
  );
  const inUse = state.value?.current?.version ?? undefined;
  const offline = useOffline();

  const heading = guide?.version
    ? {
        title: t.version(guide.version),
        hint: `${guide.author} · ${formatTime(guide.publishedAt ?? guide.createdAt)}`,
      }
    : { title: guide ? t.draft : t.guide, hint: guide && t.draftHint };
  const actions =
    guide?.version &&
    inUse &&
    (guide.version === inUse ? (
      <LinkButton href="/teaching/chat?new" icon={Play}>
        {t.tryIt}
      </LinkButton>
    ) : (
      <RollBack version={guide.version} onDone={() => navigate("/teaching/guide")} />
    ));

  return (
    <Page {...heading} back={{ href: "/teaching/guide", label: t.guide }} actions={actions}>
      {offline && <Notice>{t.offline}</Notice>}
      {guide?.version && guide.version === inUse && !offline && (
        <Notice tone="success">{t.live}</Notice>
      )}
      <Loaded data={data}>
        {(guide) =>
          guide.version === null ? (
            <Draft {...{ guide, inUse, offline }} onChange={data.set} />
          ) : (
            <Version guide={guide} />
          )
        }
      </Loaded>
    </Page>
  );
}

function Draft(props: {
  guide: Guide;
  inUse?: number;
  offline?: boolean;
  onChange(guide: Guide): void;
}): VNode {
  const { guide, inUse = 0, offline, onChange } = props;
  const replay = useReplay(guide.replayId);
  return (
    <>
      <Section title={t.checkRules} hint={originOf(guide)}>
        {inUse > guide.baseVersion && <Notice>{t.outdated(inUse)}</Notice>}
        {guide.samplesLeft > 0 && <Notice>{t.samplesLeft(guide.samplesLeft)}</Notice>}
        <Contradictions guide={guide} />
        <DraftRules guide={guide} onChange={onChange} />
        <SizeMeter guide={guide} />
      </Section>
      <ReplayStep {...{ guide, replay, offline, onChange }} />
      <PublishStep guide={guide} replay={replay.value ?? undefined} onChange={onChange} />
    </>
  );
}

function Version({ guide }: { guide: Guide }): VNode {
  const replay = useReplay(guide.replayId).value;
  return (
    <>
      <Section title={t.rules} hint={originOf(guide)}>
        <Contradictions guide={guide} />
        {guide.diff.length === 0 && <Empty title={t.noRules} />}
        <ul class="plain-list">
          {guide.diff.map((entry) => (
            <RuleView key={entry.rule.id} guide={guide} entry={entry} />
          ))}
        </ul>
        <SizeMeter guide={guide} />
        {guide.text && (
          <details>
            <summary>{t.promptText}</summary>
            <pre class="reply-box">{guide.text}</pre>
          </details>
        )}
      </Section>
      {replay && (
        <Section title={t.replay}>
          <ReplayResults replay={replay} />
        </Section>
      )}
    </>
  );
}

function originOf({ baseVersion, restoredVersion, writtenBy, diff }: Guide): string {
  if (restoredVersion !== null) return `${t.restored(restoredVersion)} · ${t.against(baseVersion)}`;
  const hasNew = diff.some(({ change }) => change === "added" || change === "changed");
  return `${t.against(baseVersion)} ${hasNew ? t.writtenBy[writtenBy] : ""}`;
}
