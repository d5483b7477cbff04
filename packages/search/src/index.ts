export { explainWords } from "./explain.ts";
export { KeywordIndex } from "./keyword-index.ts";
export { sensesOf } from "./nouns.ts";
export { type Hit, type RankOptions, rank } from "./rank.ts";
export { Shard, type ShardData } from "./shard.ts";
export { type Fields, ShardBuilder } from "./shard-builder.ts";
export {
  codeTerm,
  fold,
  nameTerm,
  pairTerm,
  spell,
  stemOf,
  type Token,
  termOf,
  tokenize,
} from "./tokens.ts";
export { unitsOf } from "./units.ts";
