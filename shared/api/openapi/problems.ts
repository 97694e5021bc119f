import type { Rules } from '../../engine/core/rules.ts';
import { moveToPost } from '../inputs.ts';
import { problemDocument, type ProblemDocument } from '../problem.ts';
import { isOpenToSuspended, statusOfRefusal, type Route } from '../route.ts';
import { problems, type ProblemCode } from '../routes/index.ts';
import { headerRef, takesKey } from './headers.ts';
import type { Schemas } from './schemas.ts';

export interface KnownProblem {
  code: string;
  status: number;
  meaning: string;
  /** The kind of game whose rules refuse with it. */
  kind?: string;
  /** It refuses a game's options, and never a move. */
  atSetUp?: true;
}

const TITLES: Record<number, string> = {
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  409: 'Conflict',
  412: 'Precondition Failed',
  413: 'Payload Too Large',
  422: 'Unprocessable Entity',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
  503: 'Service Unavailable',
};

/** Every error code: the route table's, then those of each kind of game. */
export function knownProblems(kinds: Rules[]): KnownProblem[] {
  const refusals = kinds.flatMap(({ kind, refusals }) =>
    Object.entries(refusals).map(([code, { reason, meaning, atSetUp }]) => {
      return { code, status: statusOfRefusal({ reason }), meaning, kind, atSetUp };
    }),
  );
  const general = Object.entries(problems).map(([code, [status, meaning]]) => {
    return { code, status, meaning };
  });
  return [...general, ...refusals];
}

export function problemsOf(key: string, route: Route, known: KnownProblem[]): KnownProblem[] {
  const codes = [...impliedCodes(key, route), ...(route.problems ?? [])];
  const stray = codes.find((code) => !known.some((problem) => problem.code === code));
  if (stray) throw new Error(`${key} lists the error code ${stray}, which nothing explains.`);
  const takesAnyMove = route.body === moveToPost;
  const takesAnyOptions = codes.includes('bad-options');
  return known.filter(
    ({ code, kind, atSetUp }) =>
      codes.includes(code) || (kind && (atSetUp ? takesAnyOptions : takesAnyMove)),
  );
}

function impliedCodes(key: string, route: Route): ProblemCode[] {
  const when = (condition: unknown, ...codes: ProblemCode[]) => (condition ? codes : []);
  return [
    ...when(route.access !== 'open', 'no-token', 'bad-token', 'wrong-origin', 'wrong-player'),
    ...when(route.scopes?.length, 'missing-scope'),
    ...when(route.access !== 'open' && !isOpenToSuspended(key), 'suspended'),
    ...when(key.includes(' /games/{id}'), 'no-such-game'),
    ...when(route.query, 'bad-request'),
    ...when(route.query?.shape.seat, 'not-your-seat'),
    ...when(route.body, 'bad-json', 'bad-request', 'too-large'),
    ...when(takesKey(key, route), 'bad-request', 'key-reused'),
    ...when(route.changesGame, 'stale-game'),
    'too-fast',
    'server-error',
    'unavailable',
  ];
}

/** One response for each status. Its examples are keyed by code, and are the list of its codes. */
export function problemResponses(listed: KnownProblem[], schemas: Schemas) {
  const schema = schemas.describe(problemDocument, 'output');
  const response = (status: number) => {
    const own = listed.filter((problem) => problem.status === status);
    const examples = own.map((problem) => {
      return [problem.code, { $ref: `#/components/examples/${exampleName(problem)}` }] as const;
    });
    return {
      description: own.map((problem) => `- \`${problem.code}\`: ${meaningOf(problem)}`).join('\n'),
      ...([429, 503].includes(status) && { headers: headerRef('Retry-After') }),
      content: { 'application/problem+json': { schema, examples: Object.fromEntries(examples) } },
    };
  };
  return Object.fromEntries(listed.map(({ status }) => [status, response(status)]));
}

export function problemExamples(listed: KnownProblem[]) {
  const example = ({ code, status, meaning }: KnownProblem): ProblemDocument => ({
    type: 'about:blank',
    title: TITLES[status] ?? 'Error',
    status,
    code,
    detail: meaning,
    requestId: 'k3x9q2m7w5d8h4t6',
  });
  return Object.fromEntries(
    listed.map((problem) => [
      exampleName(problem),
      { summary: problem.code, value: example(problem) },
    ]),
  );
}

export const meaningOf = ({ kind, meaning }: KnownProblem) =>
  kind ? `(${kind}) ${meaning}` : meaning;

const exampleName = ({ kind, code }: KnownProblem) => (kind ? `${kind}.${code}` : code);
