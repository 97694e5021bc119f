import { LIST_INDEX } from './definition.ts';
import type { Table } from './table.ts';

// A listed player's own item is in the list index, so one write changes their name and their row.

const DIRECTORY = 'directory';

/** Some letters decompose into many, and a sort key holds only 1,024 bytes. */
const MOST_LETTERS = 100;

/** Letters that Unicode does not decompose, and Greek's form of sigma for the end of a word. */
const PLAIN_LETTERS: Record<string, string> = {
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ß: 'ss',
  ı: 'i',
  ς: 'σ',
  '’': "'",
};

/** A name or a search, without case or accents. Stored rows hold it, so a change needs a migration. */
export function searchForm(text: string): string {
  const bare = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, '');
  const letters = [...bare].slice(0, MOST_LETTERS);
  return letters.map((letter) => PLAIN_LETTERS[letter] ?? letter).join('');
}

/** No name has a tab, and it sorts before every letter, so "Ann" comes before "Ann Lee". */
export const directoryAttributes = (id: string, name: string) => ({
  [LIST_INDEX.partitionKey]: DIRECTORY,
  [LIST_INDEX.sortKey]: `${searchForm(name)}\t${id}`,
});

/** In order of name, past the `position` of an earlier row. */
export async function listDirectoryRows(table: Table, after: string | undefined, limit: number) {
  const rows = await table.queryIndex(LIST_INDEX, DIRECTORY, { after, limit });
  return rows.map(({ sortedBy }) => {
    const [name = '', id = ''] = sortedBy.split('\t');
    return { id, name, position: sortedBy };
  });
}
