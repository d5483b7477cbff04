export type { EndedTurn } from "./ended-turn.ts";
export { askJudge, type JudgeVerdict } from "./judge.ts";
export { checkRules } from "./rules.ts";
export { findGap, type Gap } from "./unanswered.ts";
