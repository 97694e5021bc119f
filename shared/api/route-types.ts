import type * as z from 'zod';
import type { RouteKey, Routes } from './routes/index.ts';

type NamesIn<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | NamesIn<Rest>
  : never;

export type ParamsOf<K extends RouteKey> = Record<NamesIn<K>, string>;

export type QueryOf<K extends RouteKey> = Routes[K] extends { query: infer Schema }
  ? z.output<Schema>
  : undefined;

/** The body as a client sends it. */
export type InputOf<K extends RouteKey> = Routes[K] extends { body: infer Schema }
  ? z.input<Schema>
  : undefined;

/** The body once it has been checked. */
export type BodyOf<K extends RouteKey> = Routes[K] extends { body: infer Schema }
  ? z.output<Schema>
  : undefined;

export type AnswerOf<K extends RouteKey> = z.output<Routes[K]['answer']>;

export type RouteName = Routes[RouteKey]['name'];

/** The key of the route that has this name. */
export type KeyOf<Name extends RouteName> = {
  [K in RouteKey]: Routes[K]['name'] extends Name ? K : never;
}[RouteKey];
