import type { VNode } from "preact";
import { LinkButton, Loaded, Notice, staff, useData } from "../../../kit/index.ts";
import { HeldBackNotice, SampleFacts, TryAgain } from "../samples/sample-view.tsx";
import { t } from "./strings.ts";

/** The sample as it was stored, and what follows from it. */
export function Confirmed({
  sampleId: id,
  offline,
}: {
  sampleId: string;
  offline?: boolean;
}): VNode {
  const data = useData((options) => staff.call("GET /samples/:id", { id }, options), [id]);
  return (
    <Loaded data={data}>
      {(sample) => (
        <>
          <HeldBackNotice sample={sample} />
          {!sample.heldBack &&
            !sample.retired &&
            !sample.inGuide &&
            !sample.leftOut &&
            offline !== undefined && (
              <Notice tone="success">{offline ? t.nowOffline : t.nowModel}</Notice>
            )}
          <SampleFacts sample={sample} />
          <div class="row">
            <TryAgain sample={sample} variant={sample.heldBack ? "plain" : "primary"} />
            {offline === false && !sample.inGuide && !sample.leftOut && !sample.retired && (
              <LinkButton href="/teaching/guide">{t.toGuide}</LinkButton>
            )}
            <LinkButton
              href={`/teaching/samples/${id}?edit`}
              variant={sample.heldBack ? "primary" : "plain"}
            >
              {t.editSample}
            </LinkButton>
          </div>
        </>
      )}
    </Loaded>
  );
}
