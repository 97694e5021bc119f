import {
  problems,
  routes,
  type ProblemCode,
  type RouteKey,
} from '../../shared/api/routes/index.ts';

/** What every request needs of the route table, without the cost of building all of its schemas. */
export default {
  keys: Object.keys(routes) as RouteKey[],
  statuses: Object.fromEntries(
    Object.entries(problems).map(([code, [status]]) => [code, status]),
  ) as Record<ProblemCode, number>,
};
