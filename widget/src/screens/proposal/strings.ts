const en = {
  confirm: "Confirm",
  decline: "Not now",
  decisionSending: "Sending your answer",
  decisionLost: "We could not tell whether your answer arrived. Pressing again is safe.",
  openProposal: "Nothing happens until you confirm.",
  runningProposal: "Confirmed. Waiting for the shop to answer",
  doneProposal: "Done.",
  failedProposal: "The shop could not do this.",
  unknownProposal:
    "The shop did not answer, so this may or may not have happened. Check with the shop before you ask again.",
  declinedProposal: "You declined. Nothing was changed.",
  expiredProposal: "This request has lapsed, and nothing was changed. Ask again if you need it.",
};

export type ProposalStrings = typeof en;

const zh: ProposalStrings = {
  confirm: "确认",
  decline: "暂不办理",
  decisionSending: "正在提交您的选择",
  decisionLost: "无法确定您的选择是否已送达。可以放心再按一次，不会重复办理。",
  openProposal: "您确认后才会办理。",
  runningProposal: "已确认，正在等待店铺答复",
  doneProposal: "已办理。",
  failedProposal: "店铺未能办理。",
  unknownProposal: "店铺没有答复，此操作可能已经生效，也可能没有。请先向店铺核实，不要重复申请。",
  declinedProposal: "您已放弃此申请，未做任何更改。",
  expiredProposal: "此申请已过期，未做任何更改。如仍需办理，请重新提出。",
};

export const strings = { en, zh };
