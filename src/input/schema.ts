export type Schema = Readonly<Record<string, unknown>>;

const SHARED_AS = "sharedAs";

/** Stands for a schema that is to be written once, under this name, however often it is used. */
export const sharedSchema = (name: string, schema: Schema): Schema => ({ [SHARED_AS]: { name, schema } });

/** The schema as JSON Schema, with each shared part under `definitions` and a `$ref` in its place. */
export function withDefinitions(root: Schema): Schema {
  const definitions: Record<string, unknown> = {};
  const written = (part: unknown): unknown => {
    if (Array.isArray(part)) return part.map(written);
    if (typeof part !== "object" || part === null) return part;
    const { [SHARED_AS]: common, ...own } = part as { [SHARED_AS]?: { name: string; schema: Schema } };
    const fields = Object.fromEntries(Object.entries(own).map(([key, inner]) => [key, written(inner)]));
    if (!common) return fields;
    definitions[common.name] ??= written(common.schema);
    return { ...fields, $ref: `#/definitions/${common.name}` };
  };
  return { ...(written(root) as Schema), definitions };
}

/** Each form that a schema accepts, with shared parts and choices opened out. */
export function formsOf(schema: Schema): Schema[] {
  const common = schema[SHARED_AS] as { schema: Schema } | undefined;
  if (common) return formsOf(common.schema);
  return schema.anyOf ? (schema.anyOf as Schema[]).flatMap(formsOf) : [schema];
}
