import type { ReviewReason, TurnSummary } from "@askshelf/sdk/staff";
import { GraduationCap, MessagesSquare } from "lucide-preact";
import type { VNode } from "preact";
import { Badge, LinkButton } from "../../kit/index.ts";
import { reasonNames, ruleMeanings } from "./reason-strings.ts";
import "./reasons.css";
import { t } from "./strings.ts";

const PASS_SCORE = 70;

type Turn = TurnSummary & { queries?: string[] };

/** Why a turn is in review. */
export function Reasons({ turn }: { turn: Turn }): VNode {
  return (
    <ul class="reasons">
      {turn.review?.reasons.map((reason) => {
        const [sentence, details = []] = explain(reason, turn);
        return (
          <li key={reason}>
            <Badge tone={reason in ruleMeanings ? "danger" : "warning"}>
              {reasonNames[reason]}
            </Badge>
            <span class="user-text">{sentence}</span>
            {details.map((detail) => (
              <code key={detail}>{detail}</code>
            ))}
          </li>
        );
      })}
    </ul>
  );
}

function explain(reason: ReviewReason, turn: Turn): [sentence: string, details?: string[]] {
  const { evaluation, review, rating, queries = [] } = turn;
  switch (reason) {
    case "low_score":
      return [evaluation?.judgement?.reason ?? ""];
    case "thumbs_down":
      return [rating === "down" ? t.thumbsDown : t.withdrawn];
    case "unanswered":
      return queries.length > 0 ? [t.searchedFor, queries] : [t.unanswered];
    case "flagged":
      return [review?.note ?? t.flagged];
    default:
      return [
        ruleMeanings[reason],
        evaluation?.failures.find(({ rule }) => rule === reason)?.details,
      ];
  }
}

export function Score({ turn }: { turn: TurnSummary }): VNode | null {
  const score = turn.evaluation?.score ?? null;
  if (score === null) return null;
  return <Badge tone={score < PASS_SCORE ? "danger" : "success"}>{t.score(score)}</Badge>;
}

/** A failed turn has no reply to correct, and a taught one needs none. */
export function TeachLink({ turn, small }: { turn: TurnSummary; small?: boolean }): VNode {
  const path = `/conversations/${turn.conversationId}`;
  return turn.replyId && turn.review?.state !== "taught" ? (
    <LinkButton
      href={`${path}?teach=${turn.replyId}`}
      variant="primary"
      icon={GraduationCap}
      small={small}
    >
      {t.teach}
    </LinkButton>
  ) : (
    <LinkButton href={path} icon={MessagesSquare} small={small}>
      {t.conversation}
    </LinkButton>
  );
}
