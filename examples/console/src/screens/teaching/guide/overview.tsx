import type { GuideState, GuideSummary } from "@askshelf/sdk/staff";
import { BookOpen, Sparkles } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation } from "wouter-preact";
import {
  Button,
  Empty,
  formatTime,
  LinkButton,
  Loaded,
  Notice,
  Section,
  staff,
  useData,
  useShop,
} from "../../../kit/index.ts";
import { PATIENT } from "../parts/limits.ts";
import { useOffline } from "../parts/shop-client.ts";
import { StagePage } from "../parts/stage-page.tsx";
import { RuleView, SizeMeter } from "./rule-view.tsx";
import { t } from "./strings.ts";
import { Versions } from "./versions.tsx";

export function GuideOverview(): VNode {
  const shop = useShop().id;
  const data = useData((options) => staff.call("GET /shops/:shop/guide", { shop }, options));
  const offline = useOffline();
  return (
    <StagePage hint={t.hint}>
      {offline && <Notice>{t.offline}</Notice>}
      <Loaded data={data}>
        {(state) => (
          <>
            {state.drafts.length > 0 && <Drafts drafts={state.drafts} />}
            <NextDraft state={state} />
            <Published state={state} />
            {state.current && <Versions state={state} onChange={data.reload} />}
          </>
        )}
      </Loaded>
    </StagePage>
  );
}

function NextDraft({ state: { newSamples, current, drafts } }: { state: GuideState }): VNode {
  const shop = useShop().id;
  const [, navigate] = useLocation();
  const [withNew, withNone] = current ? [t.newSamples, t.upToDate] : [t.firstSamples, t.noSamples];

  async function makeDraft(): Promise<void> {
    const { id } = await staff.call("POST /shops/:shop/guide/drafts", { shop }, PATIENT);
    navigate(`/teaching/guide/${id}`);
  }

  return (
    <Section
      title={newSamples > 0 ? withNew(newSamples) : withNone}
      hint={newSamples > 0 ? t.newSamplesHint : t.upToDateHint}
      actions={
        <>
          {newSamples === 0 && (
            <LinkButton href="/teaching/chat" variant={current ? "plain" : "primary"}>
              {t.correctReply}
            </LinkButton>
          )}
          <Button
            icon={Sparkles}
            variant={newSamples > 0 && drafts.length === 0 ? "primary" : "plain"}
            onClick={makeDraft}
          >
            {t.makeDraft}
          </Button>
        </>
      }
    />
  );
}

function Drafts({ drafts }: { drafts: GuideSummary[] }): VNode {
  return (
    <Section title={t.drafts} hint={t.draftsHint}>
      <ul class="plain-list">
        {drafts.map(({ id, author, createdAt }, place) => (
          <li key={id} class="row spread">
            <span>
              {formatTime(createdAt)} <span class="muted">· {author}</span>
            </span>
            <LinkButton href={`/teaching/guide/${id}`} variant={place === 0 ? "primary" : "plain"}>
              {t.continue}
            </LinkButton>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Published({ state: { current } }: { state: GuideState }): VNode {
  return (
    <Section title={current?.version ? t.publishedVersion(current.version) : t.published}>
      {current?.rules.length ? (
        <>
          <ul class="plain-list">
            {current.rules.map((rule) => (
              <RuleView key={rule.id} guide={current} entry={{ change: "kept", rule }} />
            ))}
          </ul>
          <SizeMeter guide={current} />
        </>
      ) : (
        <Empty icon={BookOpen} title={current ? t.noRules : t.nonePublished} />
      )}
    </Section>
  );
}
