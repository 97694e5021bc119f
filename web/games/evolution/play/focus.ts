const buttonsIn = (area: Element) => [...area.querySelectorAll<HTMLElement>('button')];

/** Left and right go along a row of the table, and up and down to the next row that has anything. */
export function followArrow(event: KeyboardEvent, board: HTMLElement) {
  const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const down = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const rows = [...board.querySelectorAll('[data-row]')].map(buttonsIn).filter((row) => row[0]);
  const at = rows.findIndex((row) => row.some((button) => button === event.target));
  const row = rows[at];
  if (!row || !(across || down)) return;
  event.preventDefault();
  if (across) row[row.findIndex((button) => button === event.target) + across]?.focus();
  if (down) rows[at + down]?.[0]?.focus();
}

/** For each stage of a turn, the controls to try, in order. */
const LIKELIEST = {
  picking: ['.dock button'],
  placing: ['.offer.lit', '.lit > .figure, .ground.lit'],
  // Focus goes just before Finish turn and not on it, where a second Enter would press it.
  finishing: ['.usable', '.own .figure', '.dock button'],
};

/** Where the next choice is most likely to be made. */
export function nextControl(board: HTMLElement, stage: keyof typeof LIKELIEST) {
  return LIKELIEST[stage].flatMap((place) => board.querySelector<HTMLElement>(place) ?? [])[0];
}
