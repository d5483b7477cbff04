import type { Sample } from "@askshelf/sdk/staff";
import { Archive, ArchiveRestore, Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { Link, useSearchParams } from "wouter-preact";
import {
  Button,
  common,
  formatTime,
  Loaded,
  Page,
  Section,
  staff,
  toast,
  useData,
} from "../../../kit/index.ts";
import { Markdown } from "../parts/markdown.tsx";
import { SampleForm } from "./sample-form.tsx";
import { HeldBackNotice, SampleFacts, SampleStatus, TryAgain } from "./sample-view.tsx";
import { t } from "./strings.ts";

export function SamplePage({ id }: { id: string }): VNode {
  const data = useData((options) => staff.call("GET /samples/:id", { id }, options), [id]);
  const [search, setSearch] = useSearchParams();
  const isEditing = search.has("edit");
  const setEditing = (on: boolean): void => setSearch(on ? "edit" : "", { replace: true });

  async function setRetired(retired: boolean): Promise<void> {
    data.set(await staff.call("PUT /samples/:id", { id, body: { retired } }));
    if (!retired) toast(t.revived);
  }

  function finishEditing(saved?: Sample): void {
    if (saved) data.set(saved);
    setEditing(false);
  }

  const sample = data.value;
  return (
    <Page
      title={t.sample}
      back={{ href: "/teaching/samples", label: t.samples }}
      actions={
        sample &&
        !isEditing && (
          <>
            {!sample.retired && <TryAgain sample={sample} />}
            <Button icon={Pencil} onClick={() => setEditing(true)}>
              {common.edit}
            </Button>
            <Button
              icon={sample.retired ? ArchiveRestore : Archive}
              onClick={() => setRetired(!sample.retired)}
            >
              {sample.retired ? t.revive : t.retire}
            </Button>
          </>
        )
      }
    >
      <Loaded data={data}>
        {(sample) => (
          <>
            <HeldBackNotice sample={sample} />
            <div class="card">
              <div class="row spread">
                <SampleStatus sample={sample} />
                <small>
                  {sample.author} · {formatTime(sample.createdAt)}
                </small>
              </div>
              {isEditing ? (
                <SampleForm sample={sample} onDone={finishEditing} />
              ) : (
                <SampleFacts sample={sample} />
              )}
            </div>
            <Section
              title={t.rejected}
              actions={
                sample.conversationId ? (
                  <Link href={`/conversations/${sample.conversationId}`}>{t.conversation}</Link>
                ) : (
                  <small>{t.conversationGone}</small>
                )
              }
            >
              <div class="reply-box">
                <Markdown text={sample.rejected} />
              </div>
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  );
}
