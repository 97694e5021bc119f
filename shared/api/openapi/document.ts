import type { Rules } from '../../engine/core/rules.ts';
import { API_ROOT, splitRouteKey, type RouteTable } from '../route.ts';
import { ANSWER_HEADERS, REQUEST_HEADERS, SECURITY_SCHEMES } from './headers.ts';
import { introduction, tagFor } from './introduction.ts';
import { fillInKinds } from './kinds.ts';
import { operationOf } from './operation.ts';
import { knownProblems, problemExamples, problemsOf, type KnownProblem } from './problems.ts';
import { Schemas } from './schemas.ts';

export interface Sources {
  version: string;
  routesByTopic: Record<string, RouteTable>;
  kinds: Rules[];
  /** A value for some of the named schemas. */
  examples?: Record<string, unknown>;
}

/** The OpenAPI 3.1 document, from the schemas that check the requests. */
export function openApiDocument({ version, routesByTopic, kinds, examples = {} }: Sources) {
  const schemas = new Schemas();
  const known = knownProblems(kinds);
  const used = new Set<KnownProblem>();
  const paths: Record<string, Record<string, object>> = {};
  const topics = Object.entries(routesByTopic).filter(([, table]) => Object.keys(table).length > 0);

  for (const [topic, table] of topics) {
    for (const [key, route] of Object.entries(table)) {
      const { method, path } = splitRouteKey(key);
      const listed = problemsOf(key, route, known);
      for (const problem of listed) used.add(problem);
      const operation = { tags: [topic], ...operationOf(key, route, listed, schemas) };
      paths[path] = { ...paths[path], [method.toLowerCase()]: operation };
    }
  }
  fillInKinds(schemas, kinds);
  for (const [name, example] of Object.entries(examples)) {
    schemas.named.set(name, { ...schemas.named.get(name), examples: [example] });
  }

  return {
    openapi: '3.1.0',
    info: {
      title: 'Game of Lawns',
      version,
      description: introduction(known),
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: API_ROOT, description: 'The server that this document came from.' }],
    tags: topics.map(([topic]) => tagFor(topic)),
    paths,
    components: {
      securitySchemes: SECURITY_SCHEMES,
      parameters: REQUEST_HEADERS,
      headers: ANSWER_HEADERS,
      schemas: Object.fromEntries([...schemas.named].sort(([a], [b]) => (a < b ? -1 : 1))),
      examples: problemExamples([...used]),
    },
  };
}
