export { diffRules, findContradictions, mergeRules } from "./compare-guides.ts";
export { foldSamples } from "./draft-guide.ts";
export { judgeAttempt } from "./judge-attempt.ts";
export type { Lesson } from "./lesson.ts";
export { LessonIndex, needsFocus } from "./match-lessons.ts";
export { type Anonymiser, anonymiserFor, conditionsOf } from "./personal-details.ts";
export { linkPrices, replyAtTodaysPrices } from "./prices.ts";
export * from "./prompts.ts";
