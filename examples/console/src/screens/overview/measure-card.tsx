import type { Period, Statistics } from "@askshelf/sdk/staff";
import { ChartColumn, Table2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, formatNumber, locale } from "../../kit/index.ts";
import type { Measure } from "./measures.ts";
import { Plot, type Plotted } from "./plot.tsx";
import { t, words } from "./strings.ts";
import { formatIn } from "./units.ts";

interface Props {
  measure: Measure;
  statistics: Statistics;
  period: Period;
}

export function MeasureCard({ measure, statistics, period }: Props): VNode {
  const [isTable, setTable] = useState(false);
  const { name, unit, headline, linesUnit = unit } = measure;
  const { totals, series, timeZone } = statistics;
  const [title = "", definition] = words.measures[name];
  const clock = new Intl.DateTimeFormat(locale.value, {
    timeZone,
    ...(period === "today" ? { hour: "numeric" } : { month: "short", day: "numeric" }),
  });
  const lines = (measure.lines ?? [{ color: "accent", read: headline }]).map((line) => ({
    label: line.name ? words.lines[line.name] : title,
    color: line.color,
    values: series.map(line.read),
    total: line.read(totals),
  }));
  const times = series.map(({ start }) => clock.format(new Date(start)));
  const plotted = { unit: linesUnit, times, lines };
  const hasData =
    linesUnit === "share" ? headline(totals) !== null : lines.some(({ total }) => total);

  return (
    <article class={`card measure measure-${name}`}>
      <header>
        <h3>{title}</h3>
        {hasData && (
          <Button
            variant="quiet"
            small
            icon={isTable ? ChartColumn : Table2}
            aria-label={t.asTable(title)}
            aria-pressed={isTable}
            onClick={() => setTable(!isTable)}
          />
        )}
      </header>
      <p class="measure-headline">
        <strong>{formatIn(unit, headline(totals))}</strong>
        <Change measure={measure} statistics={statistics} period={period} />
      </p>
      <div class={hasData ? "measure-plot" : "measure-plot blank"}>
        {!hasData && t.noData}
        {hasData && isTable && <Values label={title} {...plotted} />}
        {hasData && !isTable && <Plot label={t.chartOf(title)} {...plotted} />}
      </div>
      <footer>
        {hasData && lines.length > 1 && (
          <ul class="measure-legend">
            {lines.map(({ label, color, total }) => (
              <li key={label} style={{ "--line-color": `var(--${color})` }}>
                {label} <strong>{formatIn(linesUnit, total)}</strong>
              </li>
            ))}
          </ul>
        )}
        <small>{definition}</small>
      </footer>
    </article>
  );
}

/** Shares change by points, stars by stars, and the rest by per cent. */
function Change({ measure: { unit, headline, better }, statistics, period }: Props): VNode | null {
  const now = headline(statistics.totals);
  const before = headline(statistics.previous);
  if (now === null || before === null || (before === 0 && unit !== "share")) return null;

  const isDifference = unit === "share" || unit === "stars";
  const exact = isDifference
    ? (now - before) * (unit === "share" ? 100 : 1)
    : (now / before - 1) * 100;
  const change = Number(exact.toFixed(isDifference ? 1 : 0));
  const signed = formatNumber(change, { signDisplay: "exceptZero" });
  const text = unit === "share" ? t.points(signed) : unit === "stars" ? signed : `${signed}%`;
  const isGood = change > 0 === (better === "more");
  const figure = (
    <b class={better && change ? (isGood ? "good" : "bad") : undefined}>
      {change ? text : t.unchanged}
    </b>
  );
  const against = t.against[period];
  return <small>{locale.value === "zh" ? [against, " ", figure] : [figure, " ", against]}</small>;
}

function Values({ label, unit, times, lines }: Plotted & { label: string }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="measure-values" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {[t.time, ...lines.map((line) => line.label)].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {times.map((time, place) => (
            <tr key={place}>
              <th scope="row">{time}</th>
              {lines.map(({ label, values }) => (
                <td key={label}>{formatIn(unit, values[place] ?? null)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
