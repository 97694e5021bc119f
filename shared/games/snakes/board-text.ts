import { illegal, quote, Refusal } from '../../engine/refusal.ts';
import { isLadder, isSnake } from './board.ts';
import type { Jump } from './types.ts';

const LONGEST_TEXT = 4000;

const ARROW = String.raw`(?:[-=\p{Pd}−]{0,2}>|[-=:\p{Pd}−→⇒➜➡↑↓]\uFE0F?|\.{2,3}|(?:(?:up|down) )?to)`;
const JOINED_PAIR = new RegExp(String.raw`(?<!\d)(\d+)"? ?${ARROW} ?(\d+)`, 'gu');
/** As a spreadsheet saves it: two numbers and no arrow. */
const BARE_PAIR = /(?<!\d)(\d+)[ ,;|"]+(\d+)/g;
const FILLER = /\b(?:ladders?|snakes?|from|to|and)\b|^ ?[-*•] |\.$|[,;:|"()[\]{}]/g;

export const jumpName = ({ from, to }: Jump) => `${from} → ${to}`;

const unreadable = (detail: string) => illegal('bad-board', detail);

/** The jumps in a list as people write one. Whether they make a board is judged elsewhere. */
export function parseBoard(text: string): Jump[] | Refusal {
  if (text.length > LONGEST_TEXT) {
    return unreadable(`A board is written in at most ${LONGEST_TEXT} characters.`);
  }
  const board: Jump[] = [];
  let heading: string | undefined;
  for (const line of linesOf(text)) {
    const jumps = parseLine(line);
    if (jumps instanceof Refusal) return jumps;
    const named = ['ladder', 'snake'].filter((word) => line.includes(word));
    if (named.length > 0) heading = named.length === 1 ? named[0] : undefined;
    const backwards = jumps.find((jump) => isAgainst(heading, jump));
    if (backwards) {
      const detail = `${jumpName(backwards)} is listed as a ${heading}, but goes the other way. Write where it starts first.`;
      return unreadable(detail);
    }
    board.push(...jumps);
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
    .split(/[\r\n]+/)
    .map((line) => line.replace(/\s+/g, ' ').trim());

const isAgainst = (heading: string | undefined, { from, to }: Jump) =>
  heading === 'snake' ? to > from : heading === 'ladder' && to < from;

function parseLine(line: string): Jump[] | Refusal {
  const pair = line.search(JOINED_PAIR) < 0 ? BARE_PAIR : JOINED_PAIR;
  const [stray] = line.replace(pair, ',').replace(FILLER, ' ').trim().split(' ');
  if (stray) {
    return unreadable(`${quote(stray)} is not a snake or a ladder. Write two squares, as in 5-7.`);
  }
  return [...line.matchAll(pair)].map(([, from, to]) => ({ from: Number(from), to: Number(to) }));
}
