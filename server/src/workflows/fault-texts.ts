import type { Locale } from "@askshelf/protocol";
import { ACTION_SHARE } from "./definition.ts";

const en = {
  notYaml: (cause: string) => `This is not valid YAML: ${cause}`,
  noFields: "A workflow is a file of keys and values, such as name, states and transitions.",
  tooLong: (most: number) => `A workflow can have at most ${most} characters.`,
  tooDeep: (most: number) => `This is nested more than ${most} levels deep.`,
  missing: (key: string) => `"${key}" is missing.`,
  wrong: (key: string, cause: string) => `"${key}": ${cause}`,
  unknownKey: (key: string) => `"${key}" is not known here.`,
  unknownState: (name: string) => `There is no state "${name}".`,
  unknownCondition: (name: string) => `There is no condition "${name}".`,
  unknownAction: (name: string) => `There is no action "${name}".`,
  emptyTeam: (name: string) => `Nobody is in the team "${name}".`,
  unknownTool: (name: string) => `The shop has no tool "${name}".`,
  unknownParameter: (tool: string, name: string) => `"${tool}" has no parameter "${name}".`,
  needsParameter: (tool: string, name: string) => `"${tool}" needs "${name}" in its input.`,
  unknownField: (tool: string, name: string) => `"${tool}" returns no field "${name}".`,
  fieldInList: (name: string) => `"${name}" is in a list, so name the item, as in "0.${name}".`,
  unknownPlaceholder: (name: string) => `There is no placeholder "${name}".`,
  meant: (name: string) => ` Did you mean "${name}"?`,
  mayNotBeFinal: (key: string) => `The "${key}" state cannot be final.`,
  finalTimeout: (name: string) => `"${name}" is final, so it cannot have a timeout.`,
  leavesFinal: (name: string) => `"${name}" is final, so no transition can leave it.`,
  unreachable: (name: string) => `No case can reach "${name}".`,
  deadEnd: (name: string) => `A case in "${name}" can never reach a final state.`,
  reviewStuck: (name: string) => `Staff need a transition without conditions out of "${name}".`,
  badDuration: "This must be a length of time from 1s to 365d, such as 30s, 15m, 4h or 3d.",
  leadsNowhere: (trigger: string, state: string) =>
    `This timeout leads nowhere: no transition leaves "${state}" on "${trigger}".`,
  mayLeadNowhere: (trigger: string, state: string) =>
    `This timeout may lead nowhere: add a transition without conditions from "${state}" on "${trigger}".`,
  nextNowhere: (trigger: string, state: string) =>
    `No transition leaves "${state}" on "${trigger}".`,
  neverFired: (trigger: string) =>
    `Nothing fires "${trigger}" here. Name who may in "by", or use it in a timeout or an action's "next".`,
  shadowed: (trigger: string) =>
    `This is never taken: an earlier transition on "${trigger}" fits whenever this one does.`,
  onlyOutside: (key: string, action: string) => `"${action}" ends at once, so it has no "${key}".`,
  actionTooSlow: (state: string, seconds: number) =>
    `An action's timeout can be at most ${ACTION_SHARE} of its state's: ${seconds}s in "${state}".`,
  needsConfirmation: (tool: string) =>
    `"${tool}" changes something, so it belongs in the "after" of a transition that only the shopper fires.`,
};

export type FaultTexts = typeof en;

const zh: FaultTexts = {
  notYaml: (cause) => `YAML 格式有误：${cause}`,
  noFields: "流程文件应由键和值组成，如 name、states、transitions。",
  tooLong: (most) => `流程文件最多 ${most} 个字符。`,
  tooDeep: (most) => `这里的嵌套超过了 ${most} 层。`,
  missing: (key) => `缺少“${key}”。`,
  wrong: (key, cause) => `“${key}”：${cause}`,
  unknownKey: (key) => `这里不能使用“${key}”。`,
  unknownState: (name) => `没有名为“${name}”的状态。`,
  unknownCondition: (name) => `没有名为“${name}”的条件。`,
  unknownAction: (name) => `没有名为“${name}”的动作。`,
  emptyTeam: (name) => `团队“${name}”中没有成员。`,
  unknownTool: (name) => `店铺没有名为“${name}”的工具。`,
  unknownParameter: (tool, name) => `“${tool}”没有名为“${name}”的参数。`,
  needsParameter: (tool, name) => `“${tool}”的 input 中缺少“${name}”。`,
  unknownField: (tool, name) => `“${tool}”的结果中没有名为“${name}”的字段。`,
  fieldInList: (name) => `“${name}”在列表中，请指明第几项，如“0.${name}”。`,
  unknownPlaceholder: (name) => `没有名为“${name}”的占位符。`,
  meant: (name) => `是不是“${name}”？`,
  mayNotBeFinal: (key) => `“${key}”指定的状态不能是结束状态。`,
  finalTimeout: (name) => `“${name}”是结束状态，不能设置超时。`,
  leavesFinal: (name) => `“${name}”是结束状态，不能再转到其他状态。`,
  unreachable: (name) => `工单无法到达“${name}”。`,
  deadEnd: (name) => `处于“${name}”的工单永远无法结束。`,
  reviewStuck: (name) => `“${name}”需要一条员工可触发、不带条件的流转。`,
  badDuration: "请填写 1s 到 365d 之间的时长，如 30s、15m、4h、3d。",
  leadsNowhere: (trigger, state) => `超时后无处可去：“${state}”没有由“${trigger}”触发的流转。`,
  mayLeadNowhere: (trigger, state) =>
    `超时后可能无处可去：请为“${state}”添加一条由“${trigger}”触发、不带条件的流转。`,
  nextNowhere: (trigger, state) => `“${state}”没有由“${trigger}”触发的流转。`,
  neverFired: (trigger) =>
    `这里没有任何一方会触发“${trigger}”。请在 by 中指定，或把它用于超时或动作的 next。`,
  shadowed: (trigger) =>
    `这条流转永远不会生效：凡是它符合的情况，前面一条由“${trigger}”触发的流转都已符合。`,
  onlyOutside: (key, action) => `“${action}”会立即完成，不能设置“${key}”。`,
  actionTooSlow: (state, seconds) =>
    `动作的超时最多为所在状态的 ${ACTION_SHARE} 倍：在“${state}”中为 ${seconds}s。`,
  needsConfirmation: (tool) => `“${tool}”会更改数据，只能用在仅由顾客触发的流转的 after 中。`,
};

export const FAULT_TEXTS: Record<Locale, FaultTexts> = { en, zh };
