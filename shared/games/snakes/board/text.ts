import { illegal, Refusal } from '../../../engine/core/refusal.ts';
import { message, type Message } from '../../../messages/message.ts';
import { quote } from '../../../text/quote.ts';
import { isLadder, isSnake, type Jump } from './squares.ts';
import {
  cellsOf,
  kindIn,
  mayBeHeader,
  parseHeader,
  parseRow,
  type Columns,
  type JumpKind,
} from './text-columns.ts';

const LONGEST_TEXT = 4000;

const ARROW = String.raw`(?:[-=\p{Pd}−]{0,2}>|[-=:\p{Pd}−→⇒➜➡↑↓]\uFE0F?|\.{2,3}|(?:(?:up|down) )?to)`;
const JOINED_PAIR = new RegExp(String.raw`(?<!\d)(\d+)"? ?${ARROW} ?(\d+)`, 'gu');
const JOINED_WORDS = new RegExp(String.raw`\p{L}(?!to)${ARROW}\p{L}|^\p{L}+ ${ARROW} \p{L}+$`, 'u');
/** As a spreadsheet saves it: two numbers and no arrow. */
const BARE_PAIR = /(?<!\d)(\d+)[ ,;|"]+(\d+)/g;
const LABEL = /\b((?:ladder|snake)s?(?: ?(?:and|&|\/) ?(?:ladder|snake)s?)?)\b/;
/** A lone "to" is not removed, since it may mean that the pairs are written end first. */
const FROM_TO = /\bfrom\W+(?:(?:ladder|snake)s?\W+)?to\b/g;
const FILLER = /\b(?:from|and)\b|^ ?[-*•] |^#+ ?$|\.$|[,;:|"()[\]{}]/g;
/** Excel's note of its separator, a rule drawn under a heading, or a Markdown fence. */
const DECORATION = /^"?sep=.?"?[,;\t]*$|^[-=_*:|,;"\s]*$|^```[a-z]*$/;

export const jumpName = ({ from, to }: Jump) => `${from} → ${to}`;

const unreadable = (why: Message) => illegal('bad-board', why);

/** What the lines read so far say of those below them. */
interface Headings {
  kind?: JumpKind;
  columns?: Columns;
  /** Under a header such as `ladders | snakes`. */
  kindByColumn?: (JumpKind | undefined)[];
}

/** A jump, and what the text calls it. */
interface Listed {
  jump: Jump;
  kind?: JumpKind;
}

/** The jumps in a list as people write one. Whether they make a board is judged elsewhere. */
export function parseBoard(text: string): Jump[] | Refusal {
  if (text.length > LONGEST_TEXT) {
    return unreadable(message('snakes.refusals.longText', { most: LONGEST_TEXT }));
  }
  const board: Jump[] = [];
  const headings: Headings = {};
  for (const line of withoutTitle(linesOf(text))) {
    const listed = /\d/.test(line) ? readJumps(line, headings) : readHeading(line, headings);
    if (listed instanceof Refusal) return listed;
    const backwards = listed.find(isBackwards);
    if (backwards?.kind) {
      const { jump, kind } = backwards;
      return unreadable(message('snakes.refusals.backwards', { jump: jumpName(jump), kind }));
    }
    board.push(...listed.map(({ jump }) => jump));
  }
  return board;
}

export function makeBoardText(board: readonly Jump[]): string {
  const list = (jumps: Jump[]) => jumps.map(({ from, to }) => `${from}→${to}`).join(', ');
  return `Ladders: ${list(board.filter(isLadder))}\nSnakes: ${list(board.filter(isSnake))}`;
}

const linesOf = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    // The API's own form, as in {"from": 5, "to": 7}.
    .replace(/"from":\s*(\d+),\s*"to":\s*(\d+)/g, '$1-$2')
    .replace(/"to":\s*(\d+),\s*"from":\s*(\d+)/g, '$2-$1')
    .split(/[\r\n]+/)
    .map((line) => line.replace(/[^\S\t]+/g, ' ').replace(/^ | $/g, ''))
    .filter((line) => !DECORATION.test(line));

const isBackwards = ({ jump, kind }: Listed) =>
  kind === 'snake' ? jump.to > jump.from : kind === 'ladder' && jump.to < jump.from;

const hasPair = (line: string) => [JOINED_PAIR, BARE_PAIR].some((pair) => line.search(pair) >= 0);

/** Drops the first lines, unless they could be a mistyped jump or an unknown header. */
function withoutTitle(lines: string[]): string[] {
  const isKnown = (line: string) =>
    (!/\d/.test(line) && parseHeader(line)) || !(readList(line, {}) instanceof Refusal);
  const first = lines.findIndex(isKnown);
  const next = lines[first];
  if (next === undefined) return lines;

  const isHeaded = /^\P{N}*\p{L}/u.test(next);
  const isTitle = (line: string) => {
    const undated = line.replace(/\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}|\d\d:\d\d|\d{4}/g, '');
    if (hasPair(undated.replaceAll('\t', ' ')) || mayNameEnds(line)) return false;
    return isHeaded || !(/\d/.test(undated) || JOINED_WORDS.test(line));
  };
  const mayNameEnds = (line: string) =>
    !parseHeader(next) && next.search(JOINED_PAIR) < 0 && mayBeHeader(line);
  return lines.filter((line, index) => index >= first || !isTitle(line));
}

function readHeading(line: string, headings: Headings): Listed[] | Refusal {
  const columns = parseHeader(line);
  const kinds = cellsOf(line).map(kindIn);
  if (columns) {
    const kind = LABEL.test(line) ? kindIn(line) : headings.kind;
    Object.assign(headings, { columns, kind, kindByColumn: undefined });
    return [];
  }
  const listed = readList(line, headings);
  if (listed instanceof Refusal && mayBeHeader(line)) {
    return unreadable(message('snakes.refusals.badHeader', { text: quote(line) }));
  }
  headings.kindByColumn = kinds.filter(Boolean).length > 1 ? kinds : undefined;
  if (headings.kindByColumn) headings.kind = undefined;
  return listed;
}

function readJumps(line: string, headings: Headings): Listed[] | Refusal {
  const { columns, kindByColumn } = headings;
  const jump = columns && parseRow(line, columns);
  if (jump) return [{ jump, kind: kindIn(line) ?? headings.kind }];
  // Under a plain `from,to` a list means the same as the rows do.
  if (columns && (columns.count > 2 || columns.from > columns.to)) {
    return unreadable(message('snakes.refusals.badRow', { text: quote(line) }));
  }
  const cells = cellsOf(line);
  if (!kindByColumn || cells.length > kindByColumn.length || line.search(JOINED_PAIR) < 0) {
    return readList(line, headings);
  }
  return readAll(cells, (cell, column) => readList(cell, { kind: kindByColumn[column] }));
}

/** Jumps and their labels, as in `Ladders: 4-30 Snakes: 40-9` or `4-30 ladder, 40-9 snake`. */
function readList(line: string, headings: Headings): Listed[] | Refusal {
  // The labels are at the odd places, with the jumps between them.
  const parts = line.replace(FROM_TO, ' ').replace(/\s+/g, ' ').split(LABEL);
  const labelsFollow = /\d/.test(parts[0] ?? '') && !/[\d:]/.test(parts.at(-1) ?? '');
  return readAll(parts, (part, index) => {
    if (index % 2 === 0) {
      return readPairs(part, labelsFollow ? kindIn(parts[index + 1] ?? '') : headings.kind);
    }
    if (!labelsFollow) headings.kind = kindIn(part);
    return [];
  });
}

function readPairs(text: string, kind: JumpKind | undefined): Listed[] | Refusal {
  const pair = text.search(JOINED_PAIR) < 0 ? BARE_PAIR : JOINED_PAIR;
  const [stray] = text.replace(pair, ',').replace(FILLER, ' ').trim().split(' ');
  if (stray) {
    return unreadable(message('snakes.refusals.notAJump', { text: quote(stray) }));
  }
  return [...text.matchAll(pair)].map(([written, from, to]) => ({
    jump: { from: Number(from), to: Number(to) },
    kind: /up|↑/.test(written) ? 'ladder' : /down|↓/.test(written) ? 'snake' : kind,
  }));
}

function readAll(
  texts: string[],
  read: (text: string, index: number) => Listed[] | Refusal,
): Listed[] | Refusal {
  const results = texts.map(read);
  return results.find((result) => result instanceof Refusal) ?? (results as Listed[][]).flat();
}
