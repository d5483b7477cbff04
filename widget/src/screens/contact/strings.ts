const en = {
  contactTitle: "How can we reach you?",
  contactField: "Email, phone number or messenger ID",
  leaveContact: "Leave contact",
};

export type ContactStrings = typeof en;

const zh: ContactStrings = {
  contactTitle: "留个联系方式吧",
  contactField: "邮箱、手机号或微信号",
  leaveContact: "提交联系方式",
};

export const strings = { en, zh };
