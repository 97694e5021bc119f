import type { ProblemTable, RouteTable } from '../route.ts';

export const recordProblems = {} as const satisfies ProblemTable;

export const recordRoutes = {} as const satisfies RouteTable;
