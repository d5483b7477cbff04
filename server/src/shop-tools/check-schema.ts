import { messageOf } from "../errors.ts";
import { FORMAT_NAMES, requireJsonSchema } from "./json-schema.ts";

type Schema = Record<string, unknown>;
type Part = "parameters" | "response";

const MOST_LENGTH = 8000;
const MOST_DEPTH = 8;
const FIELD_NAME = /^(?!__proto__$)[\p{L}_][\p{L}\p{N}_-]{0,63}$/u;

/** With these alone, checking a value takes time in step with its size. */
const KEYWORDS = `
  type title description examples enum const format properties required additionalProperties
  items minItems maxItems minLength maxLength minimum maximum exclusiveMinimum exclusiveMaximum`
  .trim()
  .split(/\s+/);

/** Why this part of a contract cannot be used, if so. */
export function faultOfSchema(part: Part, schema: Schema): string | undefined {
  const roots = part === "parameters" ? ["object"] : ["object", "array"];
  if (!roots.includes(schema.type as string)) return `${part}.type: must be ${roots.join(" or ")}`;
  const [fault] = faultsOf(part, schema, part, 0);
  if (fault) return fault;
  try {
    if (JSON.stringify(schema).length > MOST_LENGTH) {
      return `${part}: has more than ${MOST_LENGTH} characters as JSON`;
    }
    requireJsonSchema(schema);
  } catch (error) {
    return `${part}: ${messageOf(error)}`;
  }
}

function* faultsOf(part: Part, schema: unknown, path: string, depth: number): Generator<string> {
  if (!isObject(schema)) return yield `${path}: must be a schema, such as { type: string }`;
  if (depth > MOST_DEPTH) return yield `${path}: is more than ${MOST_DEPTH} levels deep`;

  for (const keyword of Object.keys(schema)) {
    const isKnown = KEYWORDS.includes(keyword) || (keyword === "pattern" && part === "parameters");
    if (!isKnown) yield `${path}.${keyword}: is not supported; use ${KEYWORDS.join(", ")}`;
  }
  const { type, format, properties, items, additionalProperties } = schema;
  const types = [type].flat();
  if (!type) yield `${path}: needs a type`;
  if (additionalProperties) yield `${path}.additionalProperties: declare each field instead`;
  if (format && !FORMAT_NAMES.includes(format as string)) {
    yield `${path}.format: must be one of ${FORMAT_NAMES.join(", ")}`;
  }

  if (types.includes("array") || items) yield* faultsOf(part, items, `${path}.items`, depth + 1);
  if (!types.includes("object") && !properties) return;
  if (part === "parameters" && depth > 0) {
    yield `${path}: must be a text, number, boolean or list, so that a shopper can read it`;
  }
  if (!isObject(properties)) return yield `${path}.properties: must list the object's fields`;
  for (const [name, property] of Object.entries(properties)) {
    if (!FIELD_NAME.test(name)) {
      yield `${path}.${name}: a name has up to 64 letters, digits, _ and -`;
    }
    yield* faultsOf(part, property, `${path}.${name}`, depth + 1);
  }
}

function isObject(value: unknown): value is Schema {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
