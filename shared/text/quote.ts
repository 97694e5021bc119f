/** Someone's input, made short and free of control codes, to be shown back to them. */
export function quote(text: string, most = 30): string {
  const letters = [
    ...text.slice(0, most * 2 + 1).replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '?'),
  ];
  return `"${letters.slice(0, most).join('')}${letters.length > most ? '…' : ''}"`;
}
