import type * as z from 'zod';
import type { Rules } from '../../engine/core/rules.ts';
import { lifeEvent } from '../../engine/records/schema.ts';
import { nameIn, nameOn, type JsonSchema, type Schemas, type Side } from './schemas.ts';

/** The placeholders in the route table, each with the schema that a kind of game has for it. */
const PARTS: Record<string, (rules: Rules) => z.ZodType | undefined> = {
  Options: ({ schemas }) => schemas.options,
  Move: ({ schemas }) => schemas.move,
  View: ({ schemas }) => schemas.view,
  Event: ({ schemas }) => schemas.told,
  HintDetail: ({ advisor }) => advisor?.schemas.hint,
  VerdictDetail: ({ advisor }) => advisor?.schemas.verdict,
};

const UNKNOWN: JsonSchema = {
  type: 'object',
  description: 'From a kind of game, or an event, that was added after this document was written.',
};

const EVENT_NUMBER: JsonSchema = {
  type: 'integer',
  minimum: 1,
  description: 'Counts only the events that you are told.',
};

/** Replaces each placeholder that the routes used with a union of `LawnsMove` and its like. */
export function fillInKinds(schemas: Schemas, kinds: Rules[]): void {
  for (const side of ['input', 'output'] satisfies Side[]) {
    for (const [part, schemaOf] of Object.entries(PARTS)) {
      if (!schemas.named.has(nameOn(side, part))) continue;
      const choice = (owner: string, schema: z.ZodType) => {
        const described = schemas.describe(schema, side);
        const whole = part === 'Event' ? numbered(described, schemas) : described;
        return schemas.name(nameOn(side, owner + part), whole);
      };
      const anyOf = kinds.flatMap((rules) => {
        const schema = schemaOf(rules);
        return schema ? [choice(pascalCase(rules.kind), schema)] : [];
      });
      if (part === 'Event') anyOf.unshift(choice('Life', lifeEvent));
      if (side === 'output') anyOf.push(schemas.name('Unknown', UNKNOWN));
      const union = anyOf.length === 1 ? anyOf[0] : { anyOf };
      schemas.named.set(nameOn(side, part), { description: "By the game's `kind`.", ...union });
    }
  }
}

function numbered(event: JsonSchema, schemas: Schemas): JsonSchema {
  if (event.$ref) return numbered(schemas.named.get(nameIn(event.$ref)) ?? {}, schemas);
  for (const union of ['oneOf', 'anyOf'] as const) {
    const choices = event[union]?.map((choice) => numbered(choice, schemas));
    if (choices) return { ...event, [union]: choices };
  }
  return {
    ...event,
    properties: { number: EVENT_NUMBER, ...event.properties },
    required: ['number', ...(event.required ?? [])],
  };
}

const pascalCase = (kind: string) =>
  kind.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
