import { SlidersHorizontal } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Checkbox, SearchField, Select, TextField, useFilters } from "../../kit/index.ts";
import { t as shoppers } from "../shoppers/strings.ts";
import { t } from "./strings.ts";

const NAMES = ["from", "to", "locale", "state", "kind", "handedOff", "thumbsDown"];

/** On a phone, all but the search is folded away. */
export function FilterBar(): VNode {
  const [filters, setFilters] = useFilters();
  const [isOpen, setOpen] = useState(false);
  const used = NAMES.filter((name) => filters[name]);
  const field = (name: string): { value: string; onChange(value: string): void } => ({
    value: filters[name] ?? "",
    onChange: (value) => setFilters({ [name]: value }),
  });
  const check = (name: string): { value: boolean; onChange(value: boolean): void } => ({
    value: filters[name] === "true",
    onChange: (isOn) => setFilters({ [name]: isOn ? "true" : "" }),
  });
  const orAny = (labels: object): [string, string][] => [["", t.any], ...Object.entries(labels)];
  const clear = (): void => setFilters(Object.fromEntries(used.map((name) => [name, ""])));

  return (
    <search class="card filter-bar" data-open={isOpen}>
      <div class="filter-search">
        <SearchField
          placeholder={t.search}
          value={filters.q ?? ""}
          onSearch={(q) => setFilters({ q })}
        />
        <Button icon={SlidersHorizontal} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {used.length > 0 ? `${t.filters} · ${used.length}` : t.filters}
        </Button>
      </div>
      <div class="filter-fields">
        <TextField type="date" label={t.from} {...field("from")} />
        <TextField type="date" label={t.to} {...field("to")} />
        <Select label={t.language} options={orAny(t.languages)} {...field("locale")} />
        <Select label={t.state} options={orAny(t.states)} {...field("state")} />
        <Select label={t.kind} options={orAny(shoppers.kinds)} {...field("kind")} />
        <div class="filter-checks">
          <Checkbox label={t.handedOff} {...check("handedOff")} />
          <Checkbox label={t.thumbsDown} {...check("thumbsDown")} />
          {used.length > 0 && (
            <Button variant="quiet" small onClick={clear}>
              {t.clear}
            </Button>
          )}
        </div>
      </div>
    </search>
  );
}
