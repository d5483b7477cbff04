import "./shifts.css";
import { Plus, X } from "lucide-preact";
import type { VNode } from "preact";
import { Button, locale, TextField } from "../../kit/index.ts";
import { t } from "./strings.ts";
import { DAYS, type Shift, USUAL_SHIFT } from "./week.ts";

interface Props<Value> {
  value: Value;
  onChange(value: Value): void;
}

export function Shifts({ value: shifts, onChange }: Props<Shift[]>): VNode {
  return (
    <>
      {shifts.map((shift, place) => (
        <fieldset key={place} class="shift" aria-label={t.shift(place + 1)}>
          <ShiftFields
            value={shift}
            onChange={(changed) => onChange(shifts.with(place, changed))}
          />
          <Button
            variant="quiet"
            icon={X}
            aria-label={t.removeShift}
            onClick={() => onChange(shifts.toSpliced(place, 1))}
          />
        </fieldset>
      ))}
      <div class="row">
        <Button
          small
          icon={Plus}
          onClick={() => onChange([...shifts, { ...USUAL_SHIFT, days: [] }])}
        >
          {t.addShift}
        </Button>
      </div>
    </>
  );
}

function ShiftFields({ value: shift, onChange }: Props<Shift>): VNode {
  const { days, from, to } = shift;
  const toggle = (day: string): void =>
    onChange({ ...shift, days: DAYS.filter((one) => days.includes(one) !== (one === day)) });
  const time = { type: "time", hideLabel: true, required: true } as const;
  return (
    <>
      <div class="shift-days">
        {DAYS.map((day, place) => (
          <Button key={day} aria-pressed={days.includes(day)} onClick={() => toggle(day)}>
            {nameOfDay(place)}
          </Button>
        ))}
      </div>
      <TextField
        label={t.from}
        {...time}
        value={from}
        onChange={(from) => onChange({ ...shift, from })}
      />
      –
      <TextField label={t.to} {...time} value={to} onChange={(to) => onChange({ ...shift, to })} />
    </>
  );
}

/** 2024 began on a Monday. */
function nameOfDay(place: number): string {
  return new Date(2024, 0, 1 + place).toLocaleDateString(locale.value, { weekday: "short" });
}
