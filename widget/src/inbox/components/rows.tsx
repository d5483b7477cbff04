import type { AskshelfError } from "@askshelf/sdk/staff";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useDesk, useStrings } from "./hooks.ts";
import { Button, Loading, Problem } from "./parts.tsx";

interface RowsProps {
  list: { rows: unknown[]; hasMore: boolean; loading: boolean; error?: AskshelfError };
  reader: { refresh(): unknown; loadMore(): unknown };
  empty: ComponentChildren;
  children: ComponentChildren;
}

/** The scrolling part of a list of conversations or cases. */
export function Rows({ list, reader, empty, children }: RowsProps): JSX.Element {
  const t = useStrings();
  return (
    <div class="rows">
      {list.error && <Problem code={list.error.code} retry={reader.refresh} />}
      <ul>{children}</ul>
      {list.rows.length === 0 && !list.error && (list.loading ? <Loading /> : empty)}
      {list.hasMore && (
        <Button class="button more" aria-disabled={list.loading} onClick={reader.loadMore}>
          {list.loading ? t.loading : t.loadMore}
        </Button>
      )}
    </div>
  );
}

interface RowLinkProps {
  class: string;
  conversation: string;
  caseId?: string;
  isOpen?: boolean;
  children: ComponentChildren;
}

/** A link where the inbox owns the address bar, so that it can open in another tab. */
export function RowLink(props: RowLinkProps): JSX.Element {
  const { conversation, caseId, isOpen = false, children } = props;
  const desk = useDesk();
  const item = useRef<HTMLLIElement>(null);
  const href = desk.app.router.addressOf({ shop: desk.shop.id, conversation, case: caseId });
  const Control = href ? "a" : "button";

  useLayoutEffect(() => {
    if (isOpen) item.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);

  function open(event: MouseEvent): void {
    if (href && (event.metaKey || event.ctrlKey || event.shiftKey)) return;
    event.preventDefault();
    desk.open(conversation, caseId);
  }

  return (
    <li ref={item}>
      <Control class={props.class} href={href} aria-current={isOpen} onClick={open}>
        {children}
      </Control>
    </li>
  );
}
