import * as z from 'zod';
import { wholeNumberInQuery } from '../inputs.ts';

export type JsonSchema = z.core.JSONSchema.BaseSchema;

/** `input` is what a request may hold, and `output` what an answer holds. */
export type Side = 'input' | 'output';

const NAMED = '#/components/schemas/';

export const nameIn = (ref: string) => ref.slice(ref.lastIndexOf('/') + 1);

/** A schema's input and output forms differ, so the input form gets a name of its own. */
export const nameOn = (side: Side, id: string) => (side === 'input' ? `${id}Input` : id);

const refTo = (name: string): JsonSchema => ({ $ref: NAMED + name });

/** Turns zod schemas into JSON Schema, and collects those that have an `id` under their names. */
export class Schemas {
  readonly named = new Map<string, JsonSchema>();

  describe(schema: z.ZodType, side: Side): JsonSchema {
    const written = z.toJSONSchema(schema, {
      io: side,
      override: ({ zodSchema, jsonSchema }) => tidy(zodSchema, jsonSchema, side),
    });
    const { $schema, $defs = {}, ...described } = withDocumentRefs(written, side);
    for (const [id, part] of Object.entries($defs)) this.name(nameOn(side, id), part);
    return described;
  }

  name(name: string, schema: JsonSchema): JsonSchema {
    const known = this.named.get(name);
    if (known && JSON.stringify(known) !== JSON.stringify(schema)) {
      throw new Error(`Two different schemas are named ${name}.`);
    }
    this.named.set(name, schema);
    return refTo(name);
  }
}

function withDocumentRefs(schema: JsonSchema, side: Side): JsonSchema {
  const moved = (key: string, value: unknown) =>
    key === '$ref' && typeof value === 'string' ? NAMED + nameOn(side, nameIn(value)) : value;
  return JSON.parse(JSON.stringify(schema, moved)) as JsonSchema;
}

function tidy(source: z.core.$ZodType, schema: JsonSchema, side: Side): void {
  if (source === wholeNumberInQuery) {
    Object.assign(schema, { type: 'integer', minimum: 0, pattern: undefined });
  }
  // A later server may add fields to any answer.
  if (side === 'output' && schema.additionalProperties === false) {
    delete schema.additionalProperties;
  }
  // Generators take a field with a default to be always there, and would make callers send it.
  if (side === 'input' && schema.default !== undefined) {
    const note = `By default \`${JSON.stringify(schema.default)}\`.`;
    schema.description = [schema.description, note].filter(Boolean).join(' ');
    delete schema.default;
  }
  if (schema.format) delete schema.pattern;
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
}
