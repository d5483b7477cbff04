import { isAskshelfError, type WorkflowDetails } from "@askshelf/sdk/staff";
import { structuredPatch } from "diff";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  Button,
  common,
  type Data,
  Dialog,
  Form,
  locale,
  Notice,
  staff,
  toast,
  useShop,
} from "../../../kit/index.ts";
import { t } from "./strings.ts";
import type { Drafting } from "./use-draft.ts";
import { download } from "./yaml-tab.tsx";

interface Props {
  name: string;
  draft: Drafting;
  details: Data<WorkflowDetails | null>;
  onClose(): void;
}

export function PublishDialog({ name, draft, details, onClose }: Props): VNode {
  const shop = useShop().id;
  // Fixed, so that a refresh cannot make the button replace a version that nobody was shown.
  const [newest, setNewest] = useState(details.value);
  const basedOn = newest?.version ?? 0;
  const isBehind = draft.basedOn !== basedOn;

  async function publish(): Promise<void> {
    try {
      const body = { yaml: draft.yaml, basedOn };
      const published = await staff.call("POST /shops/:shop/workflows", {
        shop,
        query: { locale: locale.value },
        body,
      });
      details.set(published);
      draft.clear();
      toast(t.published(published.version));
      onClose();
    } catch (error) {
      if (!isAskshelfError(error, "conflict")) throw error;
      const theirs = await staff.call("GET /shops/:shop/workflows/:name", { shop, name });
      details.set(theirs);
      setNewest(theirs);
    }
  }

  return (
    <Dialog title={t.publishTitle(basedOn + 1)} wide onClose={onClose}>
      <Form
        onSubmit={publish}
        submit={isBehind ? t.publishAnyway : t.publish}
        actions={
          <>
            {isBehind && (
              <Button onClick={() => download(name, draft.yaml)}>{t.downloadMine}</Button>
            )}
            <Button onClick={onClose}>{common.cancel}</Button>
          </>
        }
      >
        {isBehind && (
          <Notice tone="warning">
            {t.overtaken(basedOn, newest?.versions[0]?.author ?? t.shipped)} {t.wouldReplace}
          </Notice>
        )}
        <p>{t.publishHint(newest?.openCases ?? 0)}</p>
        {newest && <Changes from={newest} to={draft.yaml} />}
      </Form>
    </Dialog>
  );
}

const TONES: Record<string, string> = { "+": "tone-success", "-": "tone-danger" };

function Changes({ from, to }: { from: WorkflowDetails; to: string }): VNode {
  const { hunks } = structuredPatch("", "", from.yaml, to, "", "", {
    context: 3,
    stripTrailingCr: true,
  });
  return (
    <section class="stack tight">
      <h3>{t.changesFrom(from.version)}</h3>
      {hunks.map(({ oldStart, lines }) => (
        <pre key={oldStart} class="flow-changes">
          {lines.map((line, i) => (
            <div key={i} class={TONES[line.charAt(0)]}>
              {line}
            </div>
          ))}
        </pre>
      ))}
    </section>
  );
}
