const en = {
  leaveTitle: "Start a new conversation?",
  leaveWaiting: "You are waiting for someone from the shop.",
  leaveHuman: "You are talking to shop staff.",
  leaveWarning:
    "You will not see their replies in a new one. To read them, come back through “{}”.",
  stay: "Stay here",
  leave: "Start a new one",
};

export type LeaveStrings = typeof en;

const zh: LeaveStrings = {
  leaveTitle: "要开始新对话吗？",
  leaveWaiting: "您正在等待人工客服。",
  leaveHuman: "人工客服正在为您服务。",
  leaveWarning: "新对话里看不到客服的回复，需要从“{}”回到这里查看。",
  stay: "留在这里",
  leave: "开始新对话",
};

export const strings = { en, zh };
