import type { InboxRow } from "@askshelf/sdk/staff";
import type { ComponentChildren, JSX } from "preact";
import { describeProblem, formatTime } from "../text/format.ts";
import { useApp, useStrings } from "./hooks.ts";
import { Icon, type IconName } from "./icon.tsx";

type ButtonProps = Omit<JSX.IntrinsicElements["button"], "icon">;

export function Button(props: ButtonProps): JSX.Element {
  return <button type="button" class="button" {...props} />;
}

export function IconButton(props: ButtonProps & { icon: IconName; label: string }): JSX.Element {
  const { icon, label, ...rest } = props;
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

interface PlaceholderProps {
  icon: IconName;
  title: string;
  children?: ComponentChildren;
}

export function Placeholder({ icon, title, children }: PlaceholderProps): JSX.Element {
  return (
    <div class="placeholder">
      <Icon name={icon} />
      <p>
        <b>{title}</b>
      </p>
      {children}
    </div>
  );
}

export function Loading(): JSX.Element {
  return (
    <p class="loading" role="status">
      {useStrings().loading}
    </p>
  );
}

export function Problem({ code, retry }: { code: string; retry?(): unknown }): JSX.Element {
  const t = useStrings();
  return (
    <div class="problem" role="alert">
      <span>{describeProblem(code, t)}</span>
      {retry && <Button onClick={retry}>{t.tryAgain}</Button>}
    </div>
  );
}

export function Time({ at }: { at: string }): JSX.Element {
  return <time dateTime={at}>{formatTime(at, useApp().locale.peek())}</time>;
}

export function StateTag({ row }: { row: InboxRow }): JSX.Element {
  const state = row.missed ? "missed" : row.state;
  return <span class={`tag ${state}`}>{useStrings().states[state]}</span>;
}

export function EmergencyTag(): JSX.Element {
  return (
    <span class="tag emergency">
      <Icon name="warning" />
      {useStrings().emergency}
    </span>
  );
}

/** Its hue comes from the id, so that anonymous visitors can be told apart at a glance. */
export function Avatar({ id, name }: { id: string; name: string | null }): JSX.Element {
  const [initial] = name ?? "";
  const hue = `${Number.parseInt(id.slice(0, 4), 16) % 360}`;
  return (
    <span class="avatar" aria-hidden="true" style={{ "--hue": hue }}>
      {initial?.toUpperCase() ?? <Icon name="person" />}
    </span>
  );
}

interface SearchProps {
  label: string;
  value: string;
  onSearch(text: string): void;
}

export function SearchField({ label, value, onSearch }: SearchProps): JSX.Element {
  return (
    <div class="search">
      <Icon name="search" />
      <input
        type="search"
        maxLength={200}
        aria-label={label}
        placeholder={label}
        value={value}
        onInput={(event) => onSearch(event.currentTarget.value)}
      />
    </div>
  );
}

export function Section({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="section">
      <h3>{title}</h3>
      {children}
    </div>
  );
}
