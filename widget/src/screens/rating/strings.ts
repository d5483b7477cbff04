const en = {
  ratingTitle: "How was your chat with our team?",
  score: "{} out of 5",
  worstScore: "Poor",
  bestScore: "Excellent",
  ratingComment: "Comment (optional)",
  sendRating: "Send rating",
};

export type RatingStrings = typeof en;

const zh: RatingStrings = {
  ratingTitle: "这次人工服务怎么样？",
  score: "{} 分，满分 5 分",
  worstScore: "很不满意",
  bestScore: "非常满意",
  ratingComment: "补充说明（选填）",
  sendRating: "提交评价",
};

export const strings = { en, zh };
