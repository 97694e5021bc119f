import { moveToPost } from '../inputs.ts';
import type { Route } from '../route.ts';
import { answerHeadersOf, headerRef, isRead, requestHeadersOf, securityOf } from './headers.ts';
import { problemResponses, type KnownProblem } from './problems.ts';
import type { JsonSchema, Schemas } from './schemas.ts';

const ANSWERS = { 200: 'The answer.', 201: 'Created.', 204: 'Done. There is no body.' };

export function operationOf(key: string, route: Route, listed: KnownProblem[], schemas: Schemas) {
  return {
    operationId: route.name,
    summary: route.summary,
    description: descriptionOf(route),
    security: securityOf(route),
    parameters: [
      ...pathParameters(key),
      ...queryParameters(route, schemas),
      ...requestHeadersOf(key, route),
    ],
    requestBody: requestBody(route, schemas),
    responses: { ...answers(key, route, schemas), ...problemResponses(listed, schemas) },
  };
}

/** Viewers show the scopes in `security` only for OAuth, so they are given in words too. */
function descriptionOf({ description, scopes = [] }: Route) {
  if (scopes.length === 0) return description;
  const needs = `The token needs ${scopes.map((scope) => `\`${scope}\``).join(' and ')}.`;
  return description ? `${description}\n\n${needs}` : needs;
}

const pathParameters = (key: string) =>
  Array.from(key.matchAll(/\{(\w+)\}/g), ([, name]) => {
    return { name, in: 'path', required: true, schema: { type: 'string' } };
  });

function queryParameters({ query }: Route, schemas: Schemas) {
  const { properties = {}, required = [] } = query ? schemas.describe(query, 'input') : {};
  return Object.entries(properties).map(([name, property]) => {
    const { description, ...schema } = property as JsonSchema;
    return { name, in: 'query', description, required: required.includes(name), schema };
  });
}

function requestBody({ body, example }: Route, schemas: Schemas) {
  if (!body) return undefined;
  return {
    // The server reads a missing body as `{}`.
    required: body === moveToPost || !body.safeParse({}).success,
    content: { 'application/json': { schema: schemas.describe(body, 'input'), example } },
  };
}

function answers(key: string, route: Route, schemas: Schemas) {
  const { status = 200 } = route;
  const answer = {
    description: ANSWERS[status],
    headers: answerHeadersOf(key, route),
    ...(status !== 204 && {
      content: { 'application/json': { schema: schemas.describe(route.answer, 'output') } },
    }),
  };
  const unchanged = { description: 'Nothing has changed.', headers: headerRef('ETag') };
  return { [status]: answer, ...(isRead(key) && { 304: unchanged }) };
}
