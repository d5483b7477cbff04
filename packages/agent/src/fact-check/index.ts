export { ClauseGate, checkText } from "./clause-gate.ts";
export type { Evidence, Finding } from "./types.ts";
export { warmUp } from "./warm-up.ts";
