type Schema = Record<string, unknown>;

/** What every provider takes. The tool itself still checks its arguments against the rest. */
const PLAIN_KEYWORDS = [
  "type",
  "description",
  "enum",
  "required",
  "minimum",
  "maximum",
  "minItems",
  "maxItems",
];

/** A JSON Schema without the keywords, and the null types, that some provider refuses. */
export function plainSchema(schema: Schema): Schema {
  const plain = Object.fromEntries(
    Object.entries(schema).filter(([keyword]) => PLAIN_KEYWORDS.includes(keyword)),
  );
  if ("const" in schema) plain.enum = [schema.const];
  if (Array.isArray(schema.type)) plain.type = schema.type.find((type) => type !== "null");
  if (schema.items) plain.items = plainSchema(schema.items as Schema);
  if (schema.properties) {
    const properties = Object.entries(schema.properties as Record<string, Schema>);
    plain.properties = Object.fromEntries(
      properties.map(([name, property]) => [name, plainSchema(property)]),
    );
  }

  const choices = ((schema.anyOf ?? schema.oneOf ?? []) as Schema[])
    .filter(({ type }) => type !== "null")
    .map(plainSchema);
  return choices.length > 1 ? { ...plain, anyOf: choices } : { ...choices[0], ...plain };
}
