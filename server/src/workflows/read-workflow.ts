import { type Locale, MAX_WORKFLOW_LENGTH, Workflow, type WorkflowCheck } from "@askshelf/protocol";
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";
import { messageOf, Refusal } from "../errors.ts";
import { lookalikeAt } from "../yaml-lookalikes.ts";
import { checkNames, type Names } from "./check-names.ts";
import { checkPaths } from "./check-paths.ts";
import { Faults, type Path } from "./faults.ts";
import { MOST_LEVELS, offsetTooDeep } from "./too-deep.ts";

const MOST_FAULTS = 50;

/** Reads a workflow file as data, and gives each fault its line. */
export function readWorkflow(yaml: string, names: Names, locale: Locale = "en"): WorkflowCheck {
  const faults = new Faults(locale);
  const refuse = (message: string, line = 1): WorkflowCheck => ({
    workflow: null,
    faults: [{ line, path: [], message }],
  });
  if (yaml.length > MAX_WORKFLOW_LENGTH) return refuse(faults.texts.tooLong(MAX_WORKFLOW_LENGTH));
  const deepest = offsetTooDeep(yaml);
  if (deepest !== undefined) {
    return refuse(faults.texts.tooDeep(MOST_LEVELS), yaml.slice(0, deepest).split("\n").length);
  }

  const lineCounter = new LineCounter();
  const document = parseDocument(yaml, { lineCounter, prettyErrors: false });
  const [broken] = [...document.errors, ...document.warnings];
  if (broken) {
    const { line } = lineCounter.linePos(broken.pos[0]);
    return refuse(faults.texts.notYaml(lookalikeAt(yaml, line, locale) ?? broken.message), line);
  }
  if (!isMap(document.contents)) return refuse(faults.texts.noFields);

  let data: unknown;
  try {
    data = document.toJS();
  } catch (error) {
    return refuse(faults.texts.notYaml(messageOf(error)));
  }
  const workflow = faults.parse([], Workflow, data) ?? null;
  if (workflow) checkNames(workflow, names, faults);
  // After a misspelt name, these would only add faults that follow from it.
  if (workflow && faults.found.length === 0) checkPaths(workflow, faults);

  const placed = faults.found.slice(0, MOST_FAULTS).map((fault) => ({
    line: lineCounter.linePos(offsetOf(document, fault.path)).line,
    ...fault,
  }));
  return { workflow, faults: placed.sort((a, b) => a.line - b.line) };
}

export function requireWorkflow(yaml: string, names: Names, locale?: Locale): Workflow {
  const { workflow, faults } = readWorkflow(yaml, names, locale);
  if (workflow && faults.length === 0) return workflow;
  const lines = faults.map(({ line, message }) =>
    locale === "zh" ? `第 ${line} 行：${message}` : `Line ${line}: ${message}`,
  );
  throw new Refusal("bad_file", lines.join("\n"));
}

/** Of the path's key or item, or else of the nearest part above it that the file has. */
function offsetOf(document: Document, path: Path): number {
  if (path.length === 0) return 0;
  const above = path.slice(0, -1);
  const parent = document.getIn(above, true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, above);
}
