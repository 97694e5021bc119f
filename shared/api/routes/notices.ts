import type { ProblemTable, RouteTable } from '../route.ts';

export const noticeProblems = {} as const satisfies ProblemTable;

export const noticeRoutes = {} as const satisfies RouteTable;
