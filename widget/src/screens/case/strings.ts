const en = {
  caseNumber: "Case {}",
  caseSteps: "Progress",
  caseRefused: "That could not be done. The case stands as shown above.",
};

export type CaseStrings = typeof en;

const zh: CaseStrings = {
  caseNumber: "工单 {}",
  caseSteps: "处理进度",
  caseRefused: "该操作未能执行，工单状态以上方显示为准。",
};

export const strings = { en, zh };
