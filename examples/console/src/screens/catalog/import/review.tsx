import type { ImportColumn } from "@askshelf/sdk/staff";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  Button,
  type Column,
  common,
  Form,
  Notice,
  Section,
  Select,
  Table,
} from "../../../kit/index.ts";
import { ProductLine } from "../product-line.tsx";
import { Report } from "./report.tsx";
import type { Draft, Roles } from "./send-import.ts";
import { t } from "./strings.ts";

interface Props {
  draft: Draft;
  onCheck(roles: Roles): Promise<void>;
  onImport(): Promise<void>;
  onCancel(): void;
}

/** Only roles that have been previewed can be imported. */
export function Review({ draft, onCheck, onImport, onCancel }: Props): VNode {
  const { source, report, columns } = draft;
  const [edits, setEdits] = useState<Roles>({});
  const isChecked = report && Object.keys(edits).length === 0;

  async function check(): Promise<void> {
    const proposed = report ? [] : columns.map(({ column, role }) => [column, role]);
    await onCheck({ ...draft.roles, ...Object.fromEntries(proposed), ...edits });
    setEdits({});
  }

  const table = <Columns columns={columns} edits={edits} onChange={setEdits} />;
  return (
    <Section title={report ? t.review(source.name) : t.map(source.name)} hint={t.nothingYet}>
      <Form
        submit={isChecked ? t.importCount(report.products) : t.check}
        onSubmit={isChecked ? onImport : check}
        actions={<Button onClick={onCancel}>{common.cancel}</Button>}
      >
        {report ? (
          <>
            <Report report={report} />
            <h3>{t.firstProducts}</h3>
            <div class="columns" style={{ "--column": "320px" }}>
              {report.preview?.products.map((product) => (
                <ProductLine key={product.id} product={product} />
              ))}
            </div>
            {columns.length > 0 && (
              <details>
                <summary>{t.changeColumns(columns.length)}</summary>
                {table}
              </details>
            )}
          </>
        ) : (
          <>
            <Notice>{t.mapHint}</Notice>
            {table}
          </>
        )}
      </Form>
    </Section>
  );
}

interface ColumnsProps {
  columns: ImportColumn[];
  edits: Roles;
  onChange(edits: Roles): void;
}

function Columns({ columns, edits, onChange }: ColumnsProps): VNode {
  const roles = Object.entries(t.roles);

  function choose({ column, role }: ImportColumn, chosen: string): void {
    const { [column]: _, ...others } = edits;
    onChange(chosen === (role ?? "") ? others : { ...others, [column]: chosen });
  }

  const layout: Column<ImportColumn>[] = [
    { title: t.column, cell: ({ column }) => <strong>{column}</strong> },
    { title: t.sample, cell: ({ sample }) => <span class="muted">{sample || "—"}</span> },
    {
      title: t.holds,
      cell: (row) => (
        <Select
          label={row.column}
          hideLabel
          value={Object.hasOwn(edits, row.column) ? `${edits[row.column]}` : (row.role ?? "")}
          onChange={(role) => choose(row, role)}
          options={row.role ? roles : [["", t.byFormat], ...roles]}
        />
      ),
    },
  ];
  return (
    <div class="import-columns">
      <Table label={t.column} rows={columns} rowKey={(row) => row.column} columns={layout} />
    </div>
  );
}
