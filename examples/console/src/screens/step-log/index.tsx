import { isAskshelfError, type Timeline } from "@askshelf/sdk/staff";
import { ChevronLeft, ChevronRight, ListTree } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useRoute } from "wouter-preact";
import {
  Empty,
  formatNumber,
  formatTime,
  LinkButton,
  Loaded,
  NotFound,
  Page,
  type Screen,
  staff,
  useData,
} from "../../kit/index.ts";
import { TeachLink } from "../review/reasons.tsx";
import { Evaluation } from "./evaluation.tsx";
import { formatDuration } from "./parts.tsx";
import "./step-log.css";
import { Steps } from "./steps.tsx";
import { t } from "./strings.ts";

const LOOK_AGAIN_MS = 2000;

export const stepLog: Screen = {
  path: "/turns",
  title: () => t.title,
  icon: ListTree,
  role: "operator",
  partOf: "/review",
  component() {
    const [isTurn, parameters] = useRoute("/turns/:id");
    return isTurn ? <StepLog key={parameters.id} id={parameters.id} /> : <NotFound />;
  },
};

function StepLog({ id }: { id: string }): VNode {
  const data = useData(async (options) => {
    const turn = await staff.call("GET /turns/:id", { id }, options);
    const { turns } = await staff.call(
      "GET /conversations/:id/turns",
      { id: turn.conversationId },
      options,
    );
    return { turn, ids: turns.map((one) => one.id) };
  });
  const { turn, ids = [] } = data.value ?? {};

  useEffect(() => {
    if (!turn || isSettled(turn)) return;
    const timer = setTimeout(data.reload, LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [turn]);

  if (isAskshelfError(data.error, "not_found")) {
    return (
      <Page title={t.title}>
        <div class="card">
          <Empty icon={ListTree} title={t.missing} hint={t.missingHint} />
        </div>
      </Page>
    );
  }

  const place = ids.indexOf(id);
  const [previous, next] = [ids[place - 1], ids[place + 1]];
  return (
    <Page
      title={t.title}
      hint={turn && `${t.turnOf(place + 1, ids.length)} · ${formatTime(turn.startedAt)}`}
      back={turn && { href: `/conversations/${turn.conversationId}`, label: t.conversation }}
      actions={
        <>
          {previous && (
            <LinkButton href={`/turns/${previous}`} icon={ChevronLeft}>
              {t.previous}
            </LinkButton>
          )}
          {next && (
            <LinkButton href={`/turns/${next}`} icon={ChevronRight}>
              {t.next}
            </LinkButton>
          )}
          {turn?.replyId && <TeachLink turn={turn} />}
        </>
      }
    >
      <Loaded data={data}>
        {({ turn }) => (
          <>
            <Figures turn={turn} />
            <Evaluation turn={turn} onChange={data.reload} />
            <Steps turn={turn} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function isSettled({ status, evaluation }: Timeline): boolean {
  const isPending = [evaluation?.status, evaluation?.judgement?.status].includes("pending");
  return status !== "running" && !isPending;
}

function Figures({ turn }: { turn: Timeline }): VNode {
  const { milliseconds, tokens, guideVersion, catalogVersion } = turn;
  const figures = [
    [t.time, milliseconds === null ? "…" : formatDuration(milliseconds)],
    [t.tokensIn, formatNumber(tokens.inputTokens)],
    [t.tokensCached, formatNumber(tokens.cachedTokens)],
    [t.tokensOut, formatNumber(tokens.outputTokens)],
    [t.guide, t.version(guideVersion)],
    [t.catalog, t.version(catalogVersion)],
  ];
  return (
    <dl class="card log-figures">
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
