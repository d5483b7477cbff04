const en = {
  back: "Back to the chat",
  memoryIntro:
    "The adviser keeps these in mind, from your own words. Remove any that is wrong or private.",
  noFacts:
    "Nothing is remembered about you. If you mention an allergy, a medicine or a preference, it will appear here.",
  factsDamaged:
    "What is remembered cannot be read just now, because of a storage fault at the shop. You can still download or erase your data.",
  removeFact: "Remove",
  factRemoved: "Removed.",
  allergyFact: "Allergy",
  pregnancyFact: "Pregnancy or breastfeeding",
  medicineFact: "Medicine",
  conditionFact: "Health condition",
  dietFact: "Diet",
  goalFact: "Goal",
  preferenceFact: "Preference",
  budgetFact: "Budget",
  ageFact: "Age",
  yourData: "Your data",
  yourDataIntro: "Your conversations, and what is remembered.",
  download: "Download as JSON",
  erase: "Erase everything",
  eraseTitle: "Erase everything?",
  eraseWarning:
    "Your conversations, including those with shop staff, and all that is remembered will be deleted. The adviser will no longer know of any allergy or medicine. This cannot be undone.",
  keepData: "Keep my data",
  confirmErase: "Yes, erase everything",
  erased: "Your data has been erased.",
};

export type MemoryStrings = typeof en;

const zh: MemoryStrings = {
  back: "返回对话",
  memoryIntro: "顾问会参考您亲口说过的这些情况。不准确或不想保留的，可以随时删除。",
  noFacts: "目前没有记住任何关于您的信息。您提到的过敏、用药或偏好会显示在这里。",
  factsDamaged: "店铺的存储出了故障，暂时读不到记住的内容。您仍然可以下载或清除自己的数据。",
  removeFact: "删除",
  factRemoved: "已删除。",
  allergyFact: "过敏",
  pregnancyFact: "孕期或哺乳",
  medicineFact: "用药",
  conditionFact: "健康状况",
  dietFact: "饮食",
  goalFact: "目标",
  preferenceFact: "偏好",
  budgetFact: "预算",
  ageFact: "年龄",
  yourData: "您的数据",
  yourDataIntro: "包括您的全部对话，以及从中记住的内容。",
  download: "下载 JSON 文件",
  erase: "清除全部数据",
  eraseTitle: "要清除全部数据吗？",
  eraseWarning:
    "您的全部对话（包括与人工客服的对话）和记住的内容都会被删除，顾问也将不再知道您的过敏和用药情况。此操作无法撤销。",
  keepData: "保留数据",
  confirmErase: "确认清除",
  erased: "您的数据已全部清除。",
};

export const strings = { en, zh };
