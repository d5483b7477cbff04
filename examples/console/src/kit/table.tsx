import type { ComponentChildren, VNode } from "preact";

export interface Column<Row> {
  title: string;
  cell(row: Row): ComponentChildren;
  /** Numbers and actions sit at the end, and the title of actions is only read aloud. */
  kind?: "number" | "actions";
}

interface Props<Row> {
  label: string;
  rows: Row[];
  rowKey(row: Row): string | number;
  columns: Column<Row>[];
}

/** On a phone it becomes a list: the first cell heads each item, and the others get labels. */
export function Table<Row>({ label, rows, rowKey, columns }: Props<Row>): VNode {
  return (
    <table class="table" aria-label={label}>
      <thead>
        <tr>
          {columns.map(({ title, kind }) => (
            <th key={title} scope="col" class={kind}>
              <span class={kind === "actions" ? "visually-hidden" : undefined}>{title}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={rowKey(row)}>
            {columns.map(({ title, kind, cell }) => (
              <td key={title} class={kind} data-label={title}>
                <div>{cell(row)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
