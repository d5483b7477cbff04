import type { ReviewReason, RuleName } from "@askshelf/sdk/staff";
import { defineStrings } from "../../kit/index.ts";

export const reasonNames = defineStrings<Record<ReviewReason, string>>(
  {
    turn_failed: "No reply",
    fact_check_exhausted: "Fact check gave up",
    tool_failed: "Lookup failed",
    tool_result_invalid: "Invalid lookup result",
    case_action_failed: "Case action failed",
    wrong_language: "Wrong language",
    recommended_without_results: "Recommended without results",
    conflict_unmentioned: "Health conflict not mentioned",
    must_say: "Required phrase missing",
    must_not_say: "Forbidden phrase",
    low_score: "Low score",
    thumbs_down: "Thumbs-down",
    unanswered: "Unanswered",
    flagged: "Flagged",
  },
  {
    turn_failed: "未能回复",
    fact_check_exhausted: "事实核查未通过",
    tool_failed: "查询失败",
    tool_result_invalid: "查询结果无效",
    case_action_failed: "工单动作失败",
    wrong_language: "语言不符",
    recommended_without_results: "无结果却推荐",
    conflict_unmentioned: "未提示健康冲突",
    must_say: "缺少必说话术",
    must_not_say: "出现禁用词",
    low_score: "评分偏低",
    thumbs_down: "顾客点踩",
    unanswered: "未能解答",
    flagged: "人工标记",
  },
);

export const ruleMeanings = defineStrings<Record<RuleName, string>>(
  {
    turn_failed: "The shopper got an error in place of a reply.",
    fact_check_exhausted: "Every draft was held back, so the shopper got a fixed text.",
    tool_failed: "A tool failed or ran out of time.",
    tool_result_invalid: "A tool's result did not have the agreed shape.",
    case_action_failed: "An action of the case that this turn opened or joined has failed.",
    wrong_language: "The reply is not in the language of the question.",
    recommended_without_results: "The search found nothing, yet the reply recommends products.",
    conflict_unmentioned:
      "A card conflicts with an allergy, pregnancy or medicine, and the text is silent.",
    must_say: "The reply lacks a phrase that you require.",
    must_not_say: "The reply has a phrase that you forbid.",
  },
  {
    turn_failed: "顾客没有得到回复，只看到错误提示。",
    fact_check_exhausted: "每一稿都被拦下，顾客得到的是固定文案。",
    tool_failed: "工具出错或超时。",
    tool_result_invalid: "工具返回的结果不符合约定格式。",
    case_action_failed: "本轮对话创建或补充的工单中，有动作执行失败。",
    wrong_language: "回复与提问的语言不一致。",
    recommended_without_results: "搜索没有结果，回复却推荐了商品。",
    conflict_unmentioned: "商品与顾客的过敏、孕期或用药冲突，回复却没有提及。",
    must_say: "回复里缺少你要求的话术。",
    must_not_say: "回复里出现了你禁用的词句。",
  },
);
