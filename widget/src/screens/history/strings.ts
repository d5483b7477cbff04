const en = {
  noHistory: "No conversations yet.",
  currentMark: "Current",
  humanMark: "With shop staff",
};

export type HistoryStrings = typeof en;

const zh: HistoryStrings = {
  noHistory: "还没有对话。",
  currentMark: "当前对话",
  humanMark: "人工客服接待中",
};

export const strings = { en, zh };
