import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse, parseDocument } from "yaml";
import { arrowsOf } from "../src/screens/workflows/diagram/arrows.ts";
import { boxAt, contains, overlap, placesOf } from "../src/screens/workflows/diagram/places.ts";
import {
  addState,
  addTransition,
  copyTransition,
  placeStates,
  removeState,
  renameState,
} from "../src/screens/workflows/file/edits.ts";
import { readWorkflow } from "../src/screens/workflows/file/read.ts";
import { put, rewrite, swap } from "../src/screens/workflows/file/rewrite.ts";
import { template } from "../src/screens/workflows/template.ts";

const SHIPPED = readFileSync(
  new URL("../../../server/src/workflows/complaint.yaml", import.meta.url),
  "utf8",
);

const BY_HAND = `# Returns, by hand
name:   returns
title: 'Returns'     # shown to shoppers
opens_when: >
    The shopper wants
    to send something back.
initial: open
review: open


states:
    open: {label: open}
    # The end.
    done:
        label:
            en: Done   # short
            zh: 完成
        final: true
transitions:
- trigger: close
  from: [ open ]
  to: done   # always
  by: [staff]
`;

const missingFrom = (text, other) =>
  text.split("\n").filter((line) => !other.split("\n").includes(line));

describe.each([
  ["the shipped file", SHIPPED],
  ["a file in another style", BY_HAND],
  ["Windows line ends", BY_HAND.replaceAll("\n", "\r\n")],
  ["no last line end", BY_HAND.trimEnd()],
])("%s", (_, text) => {
  const workflow = readWorkflow(text);

  test("is the same to the byte when nothing is edited", () => {
    expect(rewrite(text, () => {})).toBe(text);
  });

  test("changes only the edited line", () => {
    const edited = rewrite(text, (doc) => put(doc, ["transitions", 0, "trigger"], "begin"));
    expect(edited).toBe(text.replace(/- trigger: \w+/, "- trigger: begin"));
  });

  test("keeps every line when a state, a transition and a place are added", () => {
    const edited = rewrite(text, (doc) => {
      addState(doc, "extra", "true");
      addTransition(doc, workflow, workflow.initial, "extra");
      copyTransition(doc, 0);
      placeStates(doc, { extra: { x: 10.4, y: -20 } });
    });
    expect(missingFrom(text, edited)).toEqual([]);
    const { states, transitions, layout } = parse(edited);
    expect([states.extra, layout.extra]).toEqual([{ label: "true" }, [10, -20]]);
    expect(transitions[0]).toEqual(transitions[1]);
    expect(transitions.at(-1)).toMatchObject({ from: workflow.initial, to: "extra" });
  });
});

test("an edited line keeps its comment", () => {
  const label = { en: "Over: at last", zh: "完成" };
  const edited = rewrite(BY_HAND, (doc) => put(doc, ["states", "done", "label"], label));
  expect(edited).toBe(BY_HAND.replace("Done   #", '"Over: at last" #'));
});

test("typing key by key leaves no quotes behind, and a map keeps its order", () => {
  const typed = ["", "Now", "Now ", "Now open"].reduce(
    (text, label) => rewrite(text, (doc) => put(doc, ["states", "open", "label"], label)),
    BY_HAND,
  );
  expect(typed).toContain("label: Now open");
  const renamed = rewrite("input: { a: 1, b: 2 }\n", (doc) => put(doc, ["input"], { ab: 1, b: 2 }));
  expect(renamed).toBe("input: { ab: 1, b: 2 }\n");
});

test("a renamed state's references follow, and words that only look like it stay", () => {
  const edited = rewrite(BY_HAND, (doc) => renameState(doc, readWorkflow(BY_HAND), "open", "new"));
  expect(parse(edited)).toMatchObject({
    initial: "new",
    review: "new",
    states: { new: { label: "open" } },
    transitions: [{ from: ["new"] }],
  });
  const renamed = rewrite(SHIPPED, (doc) =>
    renameState(doc, readWorkflow(SHIPPED), "escalated", "raised"),
  );
  expect(renamed).toBe(SHIPPED.replaceAll("escalated", "raised"));
});

test("a deleted state takes along only the transitions that needed it", () => {
  const edited = rewrite(SHIPPED, (doc) => removeState(doc, readWorkflow(SHIPPED), "follow_up"));
  expect(edited).not.toContain("follow_up");
  const { transitions } = parse(edited);
  expect(transitions).toHaveLength(parse(SHIPPED).transitions.length - 1);
  expect(transitions.find(({ trigger }) => trigger === "confirm").from).toBe("resolved");
});

test("rules change places, and back", () => {
  const swapped = (text) => rewrite(text, (doc) => swap(doc, ["transitions"], 0, 1));
  const [first, second] = parse(SHIPPED).transitions;
  expect(parse(swapped(SHIPPED)).transitions.slice(0, 2)).toEqual([second, first]);
  expect(swapped(swapped(SHIPPED))).toBe(SHIPPED);
});

test("an edit among uneven indentation still means what it should", () => {
  const uneven = "states:\n  a:\n       label: A # kept\n  b:\n   label: B\n";
  const edited = rewrite(uneven, (doc) => put(doc, ["states", "a", "final"], true));
  expect(parse(edited).states).toEqual({ a: { label: "A", final: true }, b: { label: "B" } });
  expect(edited).toContain("# kept");
});

test("a draft of the wrong shape can still be drawn", () => {
  const workflow = readWorkflow(
    "states: { a: , b: 3 }\ntransitions: [7, { from: a, to: b }, { from: a, to: c }]\nlayout: { a: [x] }",
  );
  expect(arrowsOf(workflow, placesOf(workflow)).map(({ id }) => id)).toEqual(["a>b"]);
  expect(readWorkflow("states: [")).toBeUndefined();
});

function withoutLayout(text) {
  const doc = parseDocument(text);
  doc.delete("layout");
  return String(doc);
}

test.each([
  ["the shipped workflow", SHIPPED],
  ["the shipped workflow without its layout", withoutLayout(SHIPPED)],
  ["the template", template("returns", "Returns")],
])("in %s, nothing covers a label and no line crosses a state", (_, text) => {
  const workflow = readWorkflow(text);
  const places = placesOf(workflow);
  const arrows = arrowsOf(workflow, places);
  const states = Object.values(places).map(boxAt);
  const boxes = [...states, ...arrows.map(({ label }) => label)];
  expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  const crossing = arrows.filter(({ points }) =>
    points.some((point) => states.some((box) => contains(box, point))),
  );
  expect(crossing.map(({ id }) => id)).toEqual([]);
});
