import { existsSync } from 'node:fs';
import { Refusal } from '../../../shared/engine/core/refusal.ts';
import type { Variant } from '../../../shared/games/lawns/variant.ts';
import { LARGEST_YARD } from '../../../shared/games/lawns/yard/cell.ts';
import { lawnName, parseEnds } from '../../../shared/games/lawns/yard/lawn.ts';
import type { Fault } from '../../../shared/games/lawns/yard/layout-faults.ts';
import { inEnglish, withDetails } from '../../../shared/messages/in-english.ts';
import { CliError } from '../../errors.ts';
import { readInput } from '../../terminal/input.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { isLikeAnId } from './read-cells.ts';

const isLawn = (word: string) => !(parseEnds(word, LARGEST_YARD) instanceof Refusal);

export const isLawnOrFile = (word: string) =>
  (isLawn(word) && !isLikeAnId(word)) || existsSync(word);

/** The names of a legal layout's lawns, from a file's name, `-` for standard input, or a list. */
export async function readYard(
  words: string[],
  variant: Variant,
  terminal: Terminal,
): Promise<string[]> {
  // Loaded late, because it brings zod along.
  const { MAX_YARD_FILE_BYTES, parseYardFile } =
    await import('../../../shared/games/lawns/yard-file/parse.ts');
  const [path = '-'] = words;
  const isFile = words.length <= 1 && (existsSync(path) || !path.split(/[\s,;]+/).some(isLawn));
  const layout = parseYardFile(
    isFile ? await readInput(terminal, path, MAX_YARD_FILE_BYTES) : words.join(' '),
    variant,
  );
  if (!(layout instanceof Refusal)) return layout.map(lawnName);
  const faults = (layout.facts.faults as Fault[])
    .map((fault) => `\n- ${inEnglish(fault)}`)
    .join('');
  throw new CliError(
    'refused',
    layout.code,
    `This layout cannot be used.${faults}`,
    withDetails(layout.facts),
  );
}
