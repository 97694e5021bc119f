import { Refusal } from '../../../engine/core/refusal.ts';
import { message } from '../../../messages/message.ts';
import type { Variant } from '../variant.ts';
import type { Lawn } from '../yard/lawn.ts';
import { parseLayout, unreadable } from '../yard/layout.ts';

// Any letter matches, so that K1 and a Cyrillic В7 are each refused for their own reason.
const CELL = String.raw`(?:\p{L}[ ,-]{0,3}\d{1,3}|\d{1,3}[ ,-]{0,3}\p{L})(?![\p{L}\d])`;
const LAWN = String.raw`(?<![\p{L}\d])${CELL}(?: {0,3}(?:\.{2,3}|[:-]) {0,3}${CELL})?`;
const STARTS_WITH_LAWN = new RegExp(String.raw`^\s*${LAWN}`, 'u');
const HAS_LAWN = new RegExp(LAWN, 'u');
const LAWN_OR_STRAY = new RegExp(String.raw`${LAWN}|[\p{L}\d][^\s,;|]*`, 'gu');
const WORD = /\p{L}{2}/u;
const MOST_ITEMS = 50;

/** Lawns split by lines, commas, semicolons or spaces, among titles and remarks. */
export function readList(lines: string[], variant: Variant): Lawn[] | Refusal {
  const items = lines.flatMap((line) => withoutProse(line).match(LAWN_OR_STRAY) ?? []);
  if (!items.some((item) => HAS_LAWN.test(item))) {
    return unreadable(message('lawnsRefusals.file.noLawns', { rows: variant.height }));
  }
  if (items.length > MOST_ITEMS) {
    const counts = { count: items.length, wanted: variant.lawns.length };
    return unreadable(message('lawnsRefusals.file.longList', counts));
  }
  // Beside a legal layout, bare numbers are line numbers or lengths. Beside a faulty one, they are
  // typos.
  const layout = parseLayout(
    items.filter((item) => !/^\d[\d.:)/-]*$/.test(item)),
    variant,
  );
  return layout instanceof Refusal ? parseLayout(items, variant) : layout;
}

function withoutProse(line: string): string {
  const bare = line.replace(/(#|\/\/).*|\([^()]*\)/g, ' ').replace(/ to /gi, '-');
  if (!WORD.test(bare)) return bare;
  const rest = bare
    .split(/([,;:|\t])/)
    .filter((phrase) => !WORD.test(phrase) || STARTS_WITH_LAWN.test(phrase))
    .join('');
  return HAS_LAWN.test(rest) ? rest : '';
}
