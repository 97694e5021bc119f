import type { Named } from '../../shared/text/names.ts';
import { quote } from '../../shared/text/quote.ts';
import { CliError, usageError } from '../errors.ts';

interface Wording {
  noun: string;
  /** The error's, if nothing fits. */
  code: string;
  /** The command that lists them. */
  list: string;
}

/** Names are compared in this form, so that case and spacing do not count. */
export const plainName = (name: string) =>
  name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();

/** The one thing that has this id or name, that name in another case, or an id that begins so. */
export function pickNamed<T extends Named>(all: T[], which: string, wording: Wording): T {
  const { noun, code, list } = wording;
  const tests = [
    ({ id, name }: Named) => id === which || name === which,
    ({ name }: Named) => plainName(name) === plainName(which),
    ({ id }: Named) => which !== '' && id.startsWith(which),
  ];
  const [found, another] = tests.map((test) => all.filter(test)).find(([first]) => first) ?? [];
  const advice = `Take an id from \`lawns ${list}\`.`;
  if (another) throw usageError(`Several ${noun}s fit ${quote(which)}. ${advice}`);
  if (found) return found;
  throw new CliError('notFound', code, `No ${noun} fits ${quote(which)}. ${advice}`);
}
