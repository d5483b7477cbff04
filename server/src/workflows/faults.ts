import type { Locale, WorkflowFault } from "@askshelf/protocol";
import { closest, distance } from "fastest-levenshtein";
import { z } from "zod";
import { FAULT_TEXTS, type FaultTexts } from "./fault-texts.ts";

export type Path = WorkflowFault["path"];

const SCHEMA_TEXTS = { en: z.locales.en(), zh: z.locales.zhCN() };

/** Collects what is wrong with a workflow, in one language. */
export class Faults {
  readonly found: Omit<WorkflowFault, "line">[] = [];
  readonly texts: FaultTexts;

  constructor(private readonly locale: Locale) {
    this.texts = FAULT_TEXTS[locale];
  }

  add(path: Path, message: string): void {
    this.found.push({ path, message });
  }

  /** False, with a fault that suggests the nearest, unless the name is known. */
  requireKnown(path: Path, name: string, known: string[], text: (name: string) => string): boolean {
    if (known.includes(name)) return true;
    const nearest = nearestOf(name, known);
    this.add(path, text(name) + (nearest ? this.texts.meant(nearest) : ""));
    return false;
  }

  /** Undefined, with a fault for each issue, unless the value fits. */
  parse<Shape>(at: Path, schema: z.ZodType<Shape>, value: unknown): Shape | undefined {
    const options = { error: SCHEMA_TEXTS[this.locale].localeError, reportInput: true };
    const { data, error } = schema.safeParse(value, options);
    for (const issue of error?.issues ?? []) {
      const path = [...at, ...(issue.path as Path)];
      const key = String(path.findLast((part) => typeof part === "string") ?? "YAML");
      if (issue.code === "unrecognized_keys") {
        for (const name of issue.keys) this.add([...path, name], this.texts.unknownKey(name));
      } else if (issue.input === undefined) {
        this.add(path, this.texts.missing(key));
      } else {
        const cause = (issue.code === "invalid_key" && issue.issues[0]) || issue;
        this.add(path, this.texts.wrong(key, cause.message));
      }
    }
    return data;
  }
}

/** The known name that this one may be a slip for. */
export function nearestOf(name: string, known: string[]): string | undefined {
  const nearest = known.length > 0 && closest(name.toLowerCase(), known);
  return nearest && distance(name.toLowerCase(), nearest) <= nearest.length / 3
    ? nearest
    : undefined;
}
