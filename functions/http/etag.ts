import { hashOf } from '../secrets.ts';

/** A hash of what this caller is sent, so that it can give away nothing else. */
export const etagOf = (json: string) => `"${hashOf(json, 22)}"`;

/** The ETag that a GET of this would have. */
export const etagFor = (answer: object) => etagOf(JSON.stringify(answer));

/** Compares weakly, since a proxy that compresses marks an ETag `W/`, and a shell eats quotes. */
export function listsEtag(header: string, etag: string): boolean {
  const bare = (tag: string) => tag.trim().replace(/^W\/|"/g, '');
  return header.split(',').some((tag) => bare(tag) === '*' || bare(tag) === bare(etag));
}
