import { defineStrings } from "../../../kit/index.ts";

const keys = (help: string, moved: string): object => ({
  "node.a11yDescription.default": help,
  "node.a11yDescription.keyboardDisabled": help,
  "node.a11yDescription.ariaLiveMessage": () => moved,
  "edge.a11yDescription.default": "",
});

export const t = defineStrings(
  {
    diagram: "Diagram",
    initial: "Start",
    review: "Review",
    final: "End",
    fault: "Error",
    live: (n: number) => `${n} live`,
    fromAnywhere: (trigger: string) => `any state: ${trigger}`,
    drawHint: "Drag to another state to add a transition",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Show all",
    byHand: "By a person",
    timed: "Timeout",
    conditional: "Conditions",
    aria: keys("Press Enter to edit this state, then the arrow keys to move it.", "Moved"),
  },
  {
    diagram: "流程图",
    initial: "起点",
    review: "复核",
    final: "终点",
    fault: "有错误",
    live: (n) => `${n} 个工单`,
    fromAnywhere: (trigger) => `任意状态：${trigger}`,
    drawHint: "拖到另一个状态以添加流转",
    zoomIn: "放大",
    zoomOut: "缩小",
    fit: "显示全部",
    byHand: "可手动触发",
    timed: "超时触发",
    conditional: "有条件",
    aria: keys("按回车键编辑这个状态，然后可用方向键移动。", "已移动"),
  },
);
