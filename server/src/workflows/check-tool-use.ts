import type { ShopTool } from "../shop-tools/shop-tool.ts";
import type { Faults, Path } from "./faults.ts";

export type NamedTool = Pick<ShopTool, "name" | "changes" | "parameters" | "response">;

interface Schema {
  properties?: Record<string, Schema>;
  additionalProperties?: unknown;
  required?: string[];
  items?: Schema;
}

/** An input that the contract refuses would send every case to review. */
export function checkToolInput(path: Path, tool: NamedTool, input: object, faults: Faults): void {
  const { properties = {}, required = [] } = tool.parameters as Schema;
  const unknown = (name: string): string => faults.texts.unknownParameter(tool.name, name);
  for (const name of Object.keys(input)) {
    faults.requireKnown([...path, name], name, Object.keys(properties), unknown);
  }
  for (const name of required.filter((one) => !Object.hasOwn(input, one))) {
    faults.add(path, faults.texts.needsParameter(tool.name, name));
  }
}

/** A result keeps only its declared fields, so a condition on another would silently never hold. */
export function checkResultField(path: Path, tool: NamedTool, field: string, faults: Faults): void {
  const unknown = (name: string): string => faults.texts.unknownField(tool.name, name);
  let schema = tool.response as Schema | undefined;
  for (const key of field.split(".")) {
    if (schema?.items) {
      if (!/^(\d+|length)$/.test(key)) {
        faults.add(path, faults.texts.fieldInList(key));
        return;
      }
      schema = schema.items;
    } else if (schema?.properties && !schema.additionalProperties) {
      if (!faults.requireKnown(path, key, Object.keys(schema.properties), unknown)) return;
      schema = schema.properties[key];
    }
  }
}
