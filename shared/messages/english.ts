/** "a", "a and b", "a, b and c". */
export function inWords(items: readonly (string | number)[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export const counted = (count: number, thing: string) =>
  `${count} ${thing}${count === 1 ? '' : 's'}`;

/** Never 0% or 100% for what is only nearly so. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, whole)) : whole}%`;
}

/** Someone's input, made short and free of control codes, to be shown back to them. */
export function quote(text: string, most = 30): string {
  const letters = [
    ...text.slice(0, most * 2 + 1).replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '?'),
  ];
  return `"${letters.slice(0, most).join('')}${letters.length > most ? '…' : ''}"`;
}
