import type { DocumentInfo } from "@askshelf/sdk/staff";
import { FileText } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  type Column,
  common,
  describeError,
  Empty,
  FileDrop,
  Loaded,
  Notice,
  RemoveButton,
  Section,
  staff,
  Table,
  TimeAgo,
  toast,
  useAction,
  useData,
  useShop,
} from "../../kit/index.ts";
import { t } from "./strings.ts";

export function Documents(): VNode {
  const shop = useShop().id;
  const [failures, setFailures] = useState<string[]>([]);
  const data = useData(
    async (options) =>
      (await staff.call("GET /shops/:shop/documents", { shop }, options)).documents,
  );

  const upload = useAction(async (files: File[]) => {
    setFailures([]);
    for (const file of files) {
      try {
        const input = { shop, id: idOf(file), file, query: { name: file.name.slice(-200) } };
        toast(t.documentAdded((await staff.call("PUT /shops/:shop/documents/:id", input)).title));
      } catch (error) {
        setFailures((earlier) => [...earlier, `${file.name}: ${describeError(error)}`]);
      }
    }
    await data.reload();
  });

  async function remove(id: string): Promise<void> {
    await staff.call("DELETE /shops/:shop/documents/:id", { shop, id });
    await data.reload();
  }

  const columns: Column<DocumentInfo>[] = [
    {
      title: t.document,
      cell: ({ id, url, title }) => (
        <>
          <a href={url} target="_blank" rel="noreferrer">
            {title}
          </a>
          <small>{id}</small>
        </>
      ),
    },
    { title: t.updated, cell: (row) => <TimeAgo time={row.updatedAt} /> },
    {
      title: common.actions,
      kind: "actions",
      cell: ({ id, title }) => (
        <RemoveButton name={title} consequence={t.documentGone} onRemove={() => remove(id)} />
      ),
    },
  ];

  return (
    <Section title={t.documents} hint={t.documentsHint}>
      {upload.busy ? (
        <progress aria-label={t.uploading} />
      ) : (
        <FileDrop label={t.dropDocuments} hint={t.documentKinds} multiple onFiles={upload.run} />
      )}
      {failures.map((failure) => (
        <Notice key={failure} tone="danger">
          {failure}
        </Notice>
      ))}
      <Loaded
        data={data}
        empty={<Empty icon={FileText} title={t.noDocuments} hint={t.noDocumentsHint} />}
      >
        {(rows) => (
          <Table label={t.documents} rows={rows} rowKey={(row) => row.id} columns={columns} />
        )}
      </Loaded>
    </Section>
  );
}

/** The id that the command gives the same file, so that either replaces the other's. */
function idOf({ name }: File): string {
  const stem = name.normalize("NFC").replace(/(?<=.)\.[^.]*$/, "");
  return (
    stem
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 100) || "document"
  );
}
