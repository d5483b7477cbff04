import { expect, test } from "vitest";
import { announcesAction } from "../../src/channels/announces-action.ts";

test.each([
  "Let me check that.",
  "Sure! I’ll look that up for you.",
  "Great question. Let me quickly search our catalog for green teas:",
  "One moment, please.",
  "Searching the catalog...",
  "我来查一下",
  "好的，我帮您搜索一下相关商品。",
  "请稍等，正在为您查询……",
  "让我看看有哪些绿茶：",
])("%j only announces a lookup", (text) => {
  expect(announcesAction(text)).toBe(true);
});

test.each([
  "",
  "Sure.",
  "Let me know if you need more.",
  "Let me check. The tea costs $5.00.",
  "Shall I check the price?",
  "Tell me your budget and I'll find a match.",
  "I checked, and we have none.",
  "I'll look forward to your visit.",
  "我查了一下，这款茶是50元。",
  "我找到了两款绿茶。",
  "我查不到这款商品。",
  "需要我帮您查一下吗？",
  "我来查一下。这款茶是50元。",
])("%j is an answer", (text) => {
  expect(announcesAction(text)).toBe(false);
});
