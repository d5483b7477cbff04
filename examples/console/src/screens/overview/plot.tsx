import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartConfiguration,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from "chart.js";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { theme } from "../../kit/preferences.ts";
import { formatIn, type Unit } from "./units.ts";

Chart.register(BarController, BarElement, LineController, LineElement, PointElement);
Chart.register(CategoryScale, LinearScale, Tooltip);

export interface Plotted {
  unit: Unit;
  /** Of each hour or day. */
  times: string[];
  lines: { label: string; color: string; values: (number | null)[] }[];
}

const TOPS: Partial<Record<Unit, number>> = { share: 1, stars: 5 };

export function Plot({ label, ...plotted }: Plotted & { label: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const create = (): Chart => new Chart(element, configOf(plotted, element));
    let chart = create();
    const redraw = (): void => {
      chart.destroy();
      chart = create();
    };
    const dark = matchMedia("(prefers-color-scheme: dark)");
    dark.addEventListener("change", redraw);
    return () => {
      dark.removeEventListener("change", redraw);
      chart.destroy();
    };
  }, [JSON.stringify(plotted), theme.value]);

  return <canvas ref={canvas} role="img" aria-label={label} />;
}

function configOf({ unit, times, lines }: Plotted, element: HTMLElement): ChartConfiguration {
  // A canvas knows no CSS variables.
  const colorOf = (token: string): string => {
    element.style.color = `var(--${token})`;
    return getComputedStyle(element).color;
  };
  const isAmount = unit === "count" || unit === "cost";
  const ticks = {
    color: colorOf("muted"),
    font: { size: 11, family: getComputedStyle(element).fontFamily },
  };

  return {
    type: isAmount ? "bar" : "line",
    data: {
      labels: times,
      datasets: lines.map(({ label, color, values }) => ({
        label,
        data: values,
        backgroundColor: colorOf(color),
        borderColor: colorOf(color),
        borderWidth: isAmount ? 0 : 2,
        maxBarThickness: 28,
        spanGaps: true,
        clip: false,
        pointRadius: values.filter((value) => value !== null).length > 10 ? 0 : 2.5,
      })),
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      layout: { padding: { right: 4 } },
      interaction: { mode: "index", intersect: false },
      plugins: {
        tooltip: {
          boxPadding: 4,
          callbacks: {
            label: ({ dataset, parsed }) => `${dataset.label}  ${formatIn(unit, parsed.y)}`,
          },
        },
      },
      scales: {
        x: {
          stacked: isAmount,
          grid: { display: false },
          border: { color: colorOf("line-strong") },
          ticks: { ...ticks, maxRotation: 0, autoSkipPadding: 16, maxTicksLimit: 8 },
        },
        y: {
          stacked: isAmount,
          min: unit === "stars" ? 1 : 0,
          max: TOPS[unit],
          grid: { color: colorOf("line"), drawTicks: false },
          border: { display: false },
          ticks: {
            ...ticks,
            padding: 6,
            maxTicksLimit: 5,
            ...(unit === "count" && { precision: 0 }),
            callback: (value) => formatIn(unit, Number(value), true),
          },
        },
      },
    },
  };
}
