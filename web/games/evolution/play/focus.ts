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

/** Where the next choice is most likely to be made. */
export function nextControl(board: HTMLElement, isHolding: boolean): HTMLElement | undefined {
  const places = isHolding ? ['.offer.lit', '.lit > .figure, .ground.lit'] : ['.dock button'];
  return places.flatMap((place) => board.querySelector<HTMLElement>(place) ?? [])[0];
}
