import { expect, test } from "vitest";
import { withSteadyShapes } from "../../../scripts/steady-shapes.ts";

test("the build changes only objects that add to a leading spread", () => {
  const kept = 'const { a, ...b } = { c, ...d }, e = [{ ...f }, ...g], h = "{ ...i, j }";';
  expect(withSteadyShapes(kept)).toBe(kept);
  expect(withSteadyShapes("茶({ ...{ ...a, b }, c: {\n ...d, ...e } })")).toBe(
    "茶({...null, ...{...null, ...a, b }, c: {...null,\n ...d, ...e } })",
  );
});
