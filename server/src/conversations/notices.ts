import type { ErrorCode, ErrorDetail, Locale } from "@askshelf/protocol";

type Texts = Record<Locale, string>;

const FAILURES = {
  turn_timeout: {
    en: "I ran out of time before I could answer. Please try again.",
    zh: "抱歉，回答超时了，请重试。",
  },
  turn_step_limit: {
    en: "I ran out of steps before I could answer. Please try again, or ask more narrowly.",
    zh: "抱歉，查了多次仍没能得出答案。请重试，或把问题说得更具体些。",
  },
  turn_interrupted: {
    en: "The answer was interrupted. Please try again.",
    zh: "回答被中断了，请重试。",
  },
  turn_stopped: { en: "You stopped the answer.", zh: "已停止回答。" },
  handed_over: {
    en: "The adviser has paused for a person.",
    zh: "自动顾问已暂停，由人工客服回答。",
  },
  model_failed: {
    en: "The AI service did not answer. Please try again.",
    zh: "AI 服务暂时没有响应，请重试。",
  },
  internal_error: {
    en: "Something went wrong on our side. Please try again.",
    zh: "系统出了点问题，请重试。",
  },
} satisfies Partial<Record<ErrorCode, Texts>>;

export type FailureCode = keyof typeof FAILURES;

export function failureNotice(code: FailureCode, locale: Locale): ErrorDetail {
  return { code, message: FAILURES[code][locale] };
}
