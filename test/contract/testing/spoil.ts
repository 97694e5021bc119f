import { range } from '../../../shared/engine/core/lists.ts';
import { pick } from '../../../shared/engine/core/random.ts';

// prettier-ignore
const ODD_TEXTS = [
  '', ' ', '\n', '\r\n', '\t', '\0', '\x1b[2J', '\u202e', '\u200b', '\ufeff', '\ud800', '\u2028',
  '🪿', 'В7', 'Ｂ７', 'İ', 'ß', 'ﷺ', '٣', 'e\u0301', '%', '%zz', '%23', '#', '=', '-', '—', '.', ',',
  ';', '/', '\\', '"', "'", '<b>', '{', '}', '[', ']', '$&', '0', '-1', '1e9', 'NaN', 'null', 'K11',
  '__proto__', 'constructor', 'toString', '9'.repeat(40), 'x'.repeat(3000), ' '.repeat(3000),
];

// prettier-ignore
const ODD_VALUES = [
  null, true, false, 0, -1, 1, 2, 7, 0.5, 2 ** 31, 2 ** 53, 1e308, -1e308,
  [], [[]], [null], {}, { type: 'constructor' }, { toString: 1 }, { length: 1e9 }, range(300),
];

/** Cuts, repeats, replaces or adds a piece of a text or of a list. */
function spliced(whole, oddPiece, random) {
  const from = random.below(whole.length + 1);
  const to = from + random.below(4);
  const [before, piece, after] = [whole.slice(0, from), whole.slice(from, to), whole.slice(to)];
  return pick(
    [
      () => before,
      () => before.concat(after),
      () => before.concat(piece, piece, after),
      () => before.concat(oddPiece, after),
      () => before.concat(oddPiece, piece, after),
    ],
    random,
  )();
}

/** With one to three changes, which now and then change nothing. */
export function spoilText(text, random) {
  const odd = () =>
    random.below(2) ? pick(ODD_TEXTS, random) : String.fromCharCode(32 + random.below(95));
  return range(1 + random.below(3)).reduce((spoilt) => spliced(spoilt, odd(), random), text);
}

export function spoilBytes(bytes, random) {
  const from = random.below(bytes.length + 1);
  const odd = Buffer.from(range(random.below(4)).map(() => random.below(256)));
  const rest = random.below(5) ? bytes.subarray(from + random.below(4)) : Buffer.alloc(0);
  return Buffer.concat([bytes.subarray(0, from), odd, rest]);
}

export const oddValue = (random) => pick(random.below(3) ? ODD_VALUES : ODD_TEXTS, random);

/** JSON with one change, at any depth. */
export function spoilJson(value, random) {
  if (typeof value === 'string' && random.below(3)) return spoilText(value, random);
  if (typeof value === 'number' && random.below(2)) return value + pick([-1, 1, 100], random);
  if (typeof value !== 'object' || value === null || !random.below(12)) return oddValue(random);

  const entries = Object.entries(value);
  const goesDeeper = entries.length > 0 && random.below(5) > 0;
  const target = goesDeeper && pick(entries, random);
  const spoilt = goesDeeper
    ? entries.map((entry) => (entry === target ? [entry[0], spoilJson(entry[1], random)] : entry))
    : spliced(entries, [[pick(ODD_TEXTS, random), oddValue(random)]], random);
  return Array.isArray(value) ? spoilt.map(([, item]) => item) : Object.fromEntries(spoilt);
}

/** Draws until it has one that is `wanted`. */
export function drawUntil(draw, wanted) {
  for (let tries = 0; tries < 1000; tries++) {
    const drawn = draw();
    if (wanted(drawn)) return drawn;
  }
  throw new Error(`Nothing that ${draw} gives is ${wanted}.`);
}
