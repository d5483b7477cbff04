import { words } from "../values/words.ts";
import type { Fact } from "./format.ts";
import { columnName } from "./header.ts";

const NAMES: [Fact["kind"], string][] = [
  [
    "caution",
    `caution, cautions, warning, warnings, precautions, safety information, safety warning,
    disclaimer, 注意事项, 注意, 警告, 警语, 警示语, 温馨提示`,
  ],
  [
    "ingredients",
    `ingredients, ingredient, ingredient list, ingredients list, active ingredients,
    inactive ingredients, other ingredients, key ingredients, main ingredients,
    detailed ingredients, composition, supplement facts, 成分, 成份, 主要成分, 主要成份, 其他成分,
    成分表, 配料, 配料表, 原料, 主要原料, 辅料, 功效成分, 保健功效相关成分`,
  ],
  [
    "dosage",
    `dosage, dose, directions, directions for use, suggested use, recommended use,
    recommended dosage, how to use, usage, usage instructions, serving size, 用法用量, 用法, 用量,
    剂量, 食用方法, 食用方式, 服用方法, 使用方法, 使用方式, 建议用量, 食用量, 食用量及食用方法`,
  ],
  [
    "allergens",
    `allergens, allergen, allergen information, allergen info, allergy information, allergy advice,
    过敏原, 过敏源, 过敏原信息, 过敏原资讯, 致敏物质`,
  ],
  [
    "audience",
    `suitable for, audience, target audience, recommended for, age group, age range, gender,
    target gender, 适用人群, 适宜人群, 适合人群, 适用对象, 适用族群, 适用年龄`,
  ],
  [
    undefined,
    `benefits, features, highlights, specifications, specs, form, dosage form, material, materials,
    weight, net weight, net content, volume, dimensions, servings, servings per container,
    nutrition, nutrition facts, dietary, diet, certifications, origin, country of origin, storage,
    storage instructions, shelf life, care instructions, warranty, model, 功效, 保健功能, 保健功效,
    保健功效宣称, 卖点, 特点, 规格参数, 剂型, 材质, 重量, 净重, 净含量, 营养成分, 产地, 原产地,
    保质期, 保存期限, 储存方法, 贮藏方法, 保存方法, 保存方式, 批准文号, 型号`,
  ],
];

const LABELLED_CAUTIONS = words(`not suitable for, contraindications, side effects, interactions,
  禁忌, 禁忌人群, 不适宜人群, 不适用人群, 副作用, 不良反应`);

const KINDS = new Map(NAMES.flatMap(([kind, list]) => words(list).map((name) => [name, kind])));

/** The fact that a column of this name holds, if it is one that shoppers are meant to read. */
export function knownFact(header: string): Fact | undefined {
  const name = columnName(header);
  if (LABELLED_CAUTIONS.includes(name)) return { label: header, kind: "caution", needsLabel: true };
  return KINDS.has(name) ? { label: header, kind: KINDS.get(name) } : undefined;
}
