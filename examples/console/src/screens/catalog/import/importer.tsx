import { type ImportReport, isAskshelfError } from "@askshelf/sdk/staff";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import {
  Button,
  confirm,
  describeError,
  FileDrop,
  Form,
  Notice,
  Section,
  TextField,
  useAction,
  useShop,
} from "../../../kit/index.ts";
import { Report } from "./report.tsx";
import { Review } from "./review.tsx";
import { type Draft, draftImport, type Source, sendImport, sourceOf } from "./send-import.ts";
import { t } from "./strings.ts";

interface Props {
  /** Beside the first heading. */
  status?: ComponentChildren;
  /** The button that leads on from the report. */
  next: ComponentChildren;
  onImported(): void;
}

/** Choose a file, review what it would do, import it, read the report. */
export function Importer({ status, next, onImported }: Props): VNode {
  const shop = useShop().id;
  const [draft, setDraft] = useState<Draft>();
  const [report, setReport] = useState<ImportReport>();

  async function commit(checked: Draft, confirmed = false): Promise<void> {
    try {
      setReport(await sendImport(shop, checked, { confirmed }));
    } catch (error) {
      if (!isAskshelfError(error, "needs_confirmation")) throw error;
      const question = { title: t.askRemoval, text: t.removalText, action: t.importAnyway };
      if (await confirm({ ...question, danger: true })) await commit(checked, true);
      return;
    }
    setDraft(undefined);
    onImported();
  }

  if (report) {
    return (
      <Section title={t.imported}>
        <Notice tone="success">{t.live(report.version ?? 0)}</Notice>
        <Report report={report} />
        <div class="row">
          {next}
          <Button onClick={() => setReport(undefined)}>{t.another}</Button>
        </div>
      </Section>
    );
  }
  if (!draft) return <Choose status={status} onDraft={setDraft} />;
  return (
    <Review
      draft={draft}
      onCheck={async (roles) => setDraft(await draftImport(shop, draft.source, roles))}
      onImport={() => commit(draft)}
      onCancel={() => setDraft(undefined)}
    />
  );
}

function Choose({
  status,
  onDraft,
}: Pick<Props, "status"> & { onDraft(draft: Draft): void }): VNode {
  const shop = useShop().id;
  const [url, setUrl] = useState("");
  const [error, setError] = useState<unknown>();
  const check = async (source: Source): Promise<void> => onDraft(await draftImport(shop, source));
  const upload = useAction(async ([file]: [File, ...File[]]) => {
    setError(undefined);
    await check(await sourceOf(file));
  }, setError);

  return (
    <Section title={t.title} hint={t.hint} actions={status}>
      {upload.busy ? (
        <div class="file-drop empty" role="status">
          <strong>{t.reading}</strong>
          <progress aria-label={t.reading} />
        </div>
      ) : (
        <FileDrop label={t.drop} hint={t.kinds} onFiles={upload.run} />
      )}
      {Boolean(error) && <Notice tone="danger">{describeError(error)}</Notice>}
      <details>
        <summary>{t.fromAddress}</summary>
        <Form submit={t.read} onSubmit={() => check({ name: new URL(url).host, url })}>
          <TextField
            label={t.address}
            type="url"
            placeholder="https://"
            required
            value={url}
            onChange={setUrl}
          />
        </Form>
      </details>
    </Section>
  );
}
