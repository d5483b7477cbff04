import type { Label, RegistryEntry } from "@askshelf/sdk/staff";
import type { VNode } from "preact";
import { Checkbox } from "../../../kit/index.ts";
import { useEditor } from "../editor/context.ts";
import { fieldsOf, labelOf, textOf } from "../file/read.ts";
import { say } from "../words.ts";
import { Choice, LabelField, MapField, ScalarField, Suggesting } from "./inputs.tsx";
import { t } from "./strings.ts";

/** As much of JSON Schema as a form can show. */
interface Schema {
  type?: string | string[];
  label?: Label;
  enum?: unknown[];
  default?: unknown;
  anyOf?: Schema[];
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
}

export function parametersOf(entry: RegistryEntry | undefined): [string, Schema][] {
  return Object.entries((entry?.parameters as Schema | undefined)?.properties ?? {});
}

/** A checkbox cannot show that it is not filled in, so a required one starts as false. */
export function firstValuesOf(entry: RegistryEntry | undefined): Record<string, unknown> {
  const { required = [] } = (entry?.parameters ?? {}) as Schema;
  const flags = parametersOf(entry).filter(
    ([name, { type }]) => type === "boolean" && required.includes(name),
  );
  return Object.fromEntries(flags.map(([name]) => [name, false]));
}

export function describeValue(name: string, value: unknown): string {
  const text = textOf(value);
  return (name === "topic" && (t.topics as Record<string, string>)[text]) || text;
}

const isLabel = (schema: Schema): boolean =>
  [schema, ...(schema.anyOf ?? [])].some(({ properties }) => properties?.en && properties.zh);

interface Props {
  name: string;
  schema: Schema;
  value: unknown;
  onChange(value: unknown): void;
}

export function Parameter({ name, schema, value, onChange }: Props): VNode {
  const { registry } = useEditor();
  const { type, additionalProperties } = schema;
  const field = { label: say(schema.label) || name, onChange };
  const placeholder = textOf(schema.default);
  const text = textOf(value);

  if (isLabel(schema)) return <LabelField {...field} value={labelOf(value)} />;
  if (schema.enum) {
    return (
      <Choice
        {...field}
        value={text || placeholder}
        options={schema.enum.map((one) => [textOf(one), describeValue(name, one)])}
        onChange={(chosen) => onChange(schema.enum?.find((one) => textOf(one) === chosen))}
      />
    );
  }
  if (type === "boolean") return <Checkbox {...field} value={(value ?? schema.default) === true} />;
  if (type === "array" || schema.properties) return <small>{t.inYaml(field.label)}</small>;
  if (type === "object") {
    return (
      <MapField
        {...field}
        value={fieldsOf(value)}
        onlyText={fieldsOf(additionalProperties).type === "string"}
      />
    );
  }
  if (type !== "string") {
    const isNumber = type === "number" || type === "integer";
    return <ScalarField {...field} value={value} isNumber={isNumber} placeholder={placeholder} />;
  }

  const offered = (name === "tool" && registry.tools) || (name === "team" && registry.teams) || [];
  const isEmptyTeam = name === "team" && text && !offered.includes(text);
  return (
    <Suggesting
      {...field}
      value={text}
      placeholder={placeholder}
      offered={offered.map((one) => [one])}
      hint={isEmptyTeam ? t.emptyTeam : undefined}
      onChange={(typed) => onChange(typed || undefined)}
    />
  );
}
