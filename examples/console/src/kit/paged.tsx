import type { ComponentChildren, VNode } from "preact";
import { Button } from "./button.tsx";
import { Loaded } from "./loaded.tsx";
import { common } from "./strings.ts";
import { useData } from "./use-data.ts";

interface Props<Row> {
  load(
    after: string | undefined,
    options?: { signal: AbortSignal },
  ): Promise<{ rows: Row[]; next: string | null }>;
  /** The list starts anew when these change. */
  keys: unknown[];
  empty: ComponentChildren;
  children(rows: Row[]): ComponentChildren;
}

/** A list that is loaded a page at a time. */
export function Paged<Row>({ load, keys, empty, children }: Props<Row>): VNode {
  const data = useData((options) => load(undefined, options), keys);

  async function loadMore(shown: Row[], after: string): Promise<void> {
    const { rows, next } = await load(after);
    data.set({ rows: [...shown, ...rows], next });
  }

  return (
    <Loaded data={data} empty={empty} isEmpty={({ rows }) => rows.length === 0}>
      {({ rows, next }) => (
        <>
          {children(rows)}
          {next && <Button onClick={() => loadMore(rows, next)}>{common.loadMore}</Button>}
        </>
      )}
    </Loaded>
  );
}
