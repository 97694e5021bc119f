import { writeFile } from 'node:fs/promises';
import type { Context } from '../command.ts';
import { fileError } from './input.ts';
import { safeJson, safeText } from './safe-text.ts';

interface Subject {
  /** Completes "Wrote … to the file". */
  what: string;
  /** For `--json`. */
  id?: string;
}

/** Prints a document as JSON, or writes it to the file that `--output` names. */
export async function printOrSave(
  { out }: Context,
  document: object,
  file: string | undefined,
  { what, id }: Subject,
) {
  if (!file || file === '-') return out.print(document, () => safeJson(document));
  await writeFile(file, `${safeJson(document)}\n`).catch((error: unknown) => {
    throw fileError(file, error);
  });
  out.print({ id, file }, ({ file }) => `Wrote ${safeText(what)} to ${file}.`);
}
