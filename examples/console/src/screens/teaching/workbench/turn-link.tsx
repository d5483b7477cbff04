import type { TurnSummary } from "@askshelf/sdk/staff";
import { ListTree } from "lucide-preact";
import type { VNode } from "preact";
import { Badge, LinkButton } from "../../../kit/index.ts";
import { t } from "./strings.ts";

/** The way to a reply's step log, and what the evaluator made of it. */
export function TurnLink({ turn }: { turn?: TurnSummary }): VNode | null {
  if (!turn) return null;
  const { id, evaluation, review } = turn;
  return (
    <>
      <LinkButton href={`/turns/${id}`} variant="quiet" small icon={ListTree}>
        {t.stepLog}
      </LinkButton>
      {typeof evaluation?.score === "number" && <Badge>{t.score(evaluation.score)}</Badge>}
      {review?.state === "open" && (
        <Badge tone={review.isAlert ? "danger" : "warning"}>
          {review.isAlert ? t.alert : t.inReview}
        </Badge>
      )}
    </>
  );
}
