import type { Attempt, Guide, Replay, ReplayResult } from "@askshelf/sdk/staff";
import { Play, Square } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import {
  Badge,
  Button,
  type Data,
  formatNumber,
  Loaded,
  Section,
  staff,
  type Tone,
  useData,
} from "../../../kit/index.ts";
import { Markdown } from "../parts/markdown.tsx";
import { t } from "./strings.ts";

const POLL_MS = 700;

/** What needs attention comes first. */
const VERDICTS: [ReplayResult["verdict"], Tone][] = [
  ["broke", "danger"],
  ["better", "success"],
  ["fails", "warning"],
  ["passes", "neutral"],
  ["unknown", "neutral"],
];

/** Follows a replay for as long as it runs. */
export function useReplay(id: string | null): Data<Replay | null> {
  const [isRunning, setRunning] = useState(false);
  const data = useData(
    async (options) => (id ? staff.call("GET /replays/:id", { id }, options) : null),
    [id],
    { everyMs: isRunning ? POLL_MS : undefined },
  );
  const status = data.value?.status;
  useEffect(() => setRunning(status === "running"), [status]);
  return data;
}

interface Props {
  guide: Guide;
  replay: Data<Replay | null>;
  offline?: boolean;
  onChange(guide: Guide): void;
}

export function ReplayStep({ guide, replay, offline, onChange }: Props): VNode {
  const { value } = replay;

  async function start(): Promise<void> {
    const { id } = await staff.call("POST /guides/:id/replays", { id: guide.id });
    onChange({ ...guide, replayId: id });
  }

  async function stop(id: string): Promise<void> {
    replay.set(await staff.call("POST /replays/:id/stop", { id }));
  }

  const action =
    value?.status === "running" ? (
      <Button icon={Square} onClick={() => stop(value.id)}>
        {t.stop}
      </Button>
    ) : (
      <Button icon={Play} variant={guide.replayId ? "plain" : "primary"} onClick={start}>
        {guide.replayId ? t.replayAgain : t.startReplay}
      </Button>
    );
  return (
    <Section title={t.replayStep} hint={offline ? t.replayOffline : t.replayHint} actions={action}>
      {guide.replayId && (
        <Loaded data={replay}>{(one) => one && <ReplayResults replay={one} />}</Loaded>
      )}
    </Section>
  );
}

export function ReplayResults({ replay }: { replay: Replay }): VNode {
  const { status, total, tokens, cost, results, offline } = replay;
  const figures = [
    t.statuses[status],
    t.progress(results.length, total),
    !offline && t.tokens(formatNumber(tokens)),
    !offline && cost !== null && t.cost(formatNumber(cost, { maximumSignificantDigits: 3 })),
  ];
  const groups = VERDICTS.map(([verdict, tone]) => ({
    verdict,
    tone,
    members: results.filter((result) => result.verdict === verdict),
  }));

  return (
    <>
      <div class="stack tight">
        {status === "running" && (
          <progress aria-label={t.replay} value={results.length} max={total} />
        )}
        <p role="status">{figures.filter(Boolean).join(" · ")}</p>
      </div>
      <dl class="replay-counts">
        {groups.slice(0, 4).map(({ verdict, tone, members }) => (
          <div key={verdict} class={`tone-${members.length > 0 ? tone : "neutral"}`}>
            <dt>{t.verdicts[verdict]}</dt>
            <dd>{members.length}</dd>
          </div>
        ))}
      </dl>
      {groups
        .filter(({ members }) => members.length > 0)
        .map(({ verdict, tone, members }) => (
          <div key={verdict} class="stack tight">
            <div class="row">
              <h3>
                <Badge tone={tone}>{t.verdicts[verdict]}</Badge>
              </h3>
              <small>
                {offline ? verdict === "fails" && t.failsOffline : t.verdictHints[verdict]}
              </small>
            </div>
            {members.map((result, place) => (
              <Result
                key={result.sampleId}
                result={result}
                offline={offline}
                startsOpen={place === 0 && verdict !== "passes"}
              />
            ))}
          </div>
        ))}
    </>
  );
}

function Result(props: { result: ReplayResult; offline: boolean; startsOpen: boolean }): VNode {
  const { result, offline, startsOpen } = props;
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details
      class="replay-result"
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{result.question}</summary>
      {isOpen && (
        <div class="stack tight">
          <div class="columns reply-pair">
            {!offline && <Answer title={t.oldGuide} attempt={result.before} />}
            <Answer title={offline ? t.answerNow : t.newGuide} attempt={result.after} />
          </div>
          <Link href={`/teaching/samples/${result.sampleId}`}>{t.openSample}</Link>
        </div>
      )}
    </details>
  );
}

function Answer({
  title,
  attempt: { text, passed, reason },
}: {
  title: string;
  attempt: Attempt;
}): VNode {
  return (
    <div class="reply-box">
      <div class="row spread">
        <strong>{title}</strong>
        {passed !== null && (
          <Badge tone={passed ? "success" : "danger"}>{passed ? t.follows : t.strays}</Badge>
        )}
      </div>
      {text === null ? <p class="muted">{t.noAnswer}</p> : <Markdown text={text} />}
      {reason && <small>{reason}</small>}
    </div>
  );
}
