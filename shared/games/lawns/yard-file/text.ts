/** What a byte that is not UTF-8 is read as. */
const STRAY = '\ufffd';
const STRAY_BETWEEN_CELLS = /(?<=[\p{L}\d] ?)\ufffd(?= ?[\p{L}\d])/gu;

/**
 * The ways in which a text can be read. Older Windows programs save a dash, a fixed space or a
 * grid's mark as a stray byte, and only one reading of it can give a legal layout.
 */
export function readingsOf(text: string): string[] {
  if (!text.includes(STRAY)) return [text];
  const dashed = text.replace(STRAY_BETWEEN_CELLS, '-').replaceAll(STRAY, ' ');
  return [dashed, ...[' ', '.', '#'].map((meant) => text.replaceAll(STRAY, meant))];
}

/** Without what editors and spreadsheets add: invisible marks, quotes and fancy dashes. */
export function linesOf(text: string): string[] {
  return text
    .normalize('NFKC')
    .replace(/[\p{Pd}−]/gu, '-')
    .split(/\r*\n|[\r\u2028\u2029]/)
    .map((line) => line.replace(/(?!\t)[\p{Cc}\p{Cf}]|=(?=")|["'`‘’“”„]/gu, ''))
    .filter((line) => !/^sep=.$/i.test(line));
}
