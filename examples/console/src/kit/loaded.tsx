import { isAskshelfError } from "@askshelf/sdk/staff";
import { CircleAlert, Compass, Inbox, type LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { Notice } from "./badge.tsx";
import { Button } from "./button.tsx";
import { describeError } from "./errors.ts";
import { common } from "./strings.ts";
import type { Data } from "./use-data.ts";

interface LoadedProps<T> {
  data: Data<T>;
  /** Shown in place of an empty value. */
  empty?: ComponentChildren;
  /** Default: whether it is an empty list. */
  isEmpty?(value: T): boolean;
  children(value: T): ComponentChildren;
}

const isEmptyList = (value: unknown): boolean => Array.isArray(value) && value.length === 0;

/** Shows data, or that it is loading, empty or could not be loaded. */
export function Loaded<T>({ data, empty, isEmpty = isEmptyList, children }: LoadedProps<T>): VNode {
  const { value, error, reload } = data;
  if (value === undefined) return error ? <Failure error={error} retry={reload} /> : <Loading />;
  return (
    <>
      {Boolean(error) && (
        <Notice tone="danger" action={<Button onClick={reload}>{common.retry}</Button>}>
          {describeError(error)}
        </Notice>
      )}
      {empty && isEmpty(value) ? empty : children(value)}
    </>
  );
}

export function Loading(): VNode {
  return (
    <div class="loading" role="status">
      <span class="visually-hidden">{common.loading}</span>
      <i />
      <i />
      <i />
    </div>
  );
}

export function Failure({ error, retry }: { error: unknown; retry(): unknown }): VNode {
  if (isAskshelfError(error, "not_found")) {
    return <Empty icon={Compass} title={common.gone} hint={common.goneHint} />;
  }
  return (
    <div role="alert">
      <Empty icon={CircleAlert} title={common.loadFailed} hint={describeError(error)}>
        <Button onClick={retry}>{common.retry}</Button>
      </Empty>
    </div>
  );
}

interface EmptyProps {
  icon?: LucideIcon;
  title: string;
  hint?: string;
  /** The next step, as a button. */
  children?: ComponentChildren;
}

export function Empty({ icon: Icon = Inbox, title, hint, children }: EmptyProps): VNode {
  return (
    <div class="empty">
      <span class="empty-icon">
        <Icon aria-hidden="true" />
      </span>
      <strong>{title}</strong>
      {hint && <p class="muted">{hint}</p>}
      {children}
    </div>
  );
}
