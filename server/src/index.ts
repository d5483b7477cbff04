export { type CodeTool, defineTool, type ToolCall, ToolRefusal } from "./extensions/define-tool.ts";
export { type AskshelfOptions, askshelf as default, askshelf } from "./plugin.ts";
export {
  type ActionAttempt,
  type CaseFacts,
  type Condition,
  defineAction,
  defineCondition,
  type OutsideAction as Action,
} from "./workflows/registry.ts";
