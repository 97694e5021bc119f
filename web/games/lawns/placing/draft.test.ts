import { expect, test } from 'vitest';
import { GOOSE, variantOf } from '../../../../shared/games/lawns/variant.ts';
import {
  allCells,
  cellName,
  cellNamed,
  isOnYard,
  pointOf,
} from '../../../../shared/games/lawns/yard/cell.ts';
import { cellsOf, lawnName } from '../../../../shared/games/lawns/yard/lawn.ts';
import { emptyDraft, forbiddenTo, gripAt, isDraft, moved, turned } from './draft.ts';

const withLongest = (cell) =>
  moved(GOOSE, emptyDraft(GOOSE), { index: 0, step: 0 }, cellNamed(cell));

test.each([{}, { width: 6, height: 15, lawns: [6, 2] }, { width: 15, height: 6, lawns: [6, 2] }])(
  'a lawn that is moved or turned anywhere stays whole, on the yard and under the finger: %j',
  (options) => {
    const variant = variantOf(options);
    for (const [index, length] of variant.lawns.entries()) {
      for (const cell of allCells(variant)) {
        const draft = moved(variant, emptyDraft(variant), { index, step: length - 1 }, cell);
        for (const lawn of [draft[index], turned(variant, draft, gripAt(draft, cell))[index]]) {
          expect(cellsOf(lawn).filter((at) => isOnYard(pointOf(at), variant))).toHaveLength(length);
          expect(cellsOf(lawn)).toContain(cell);
        }
      }
    }
  },
);

test('a lawn turns about the cell that is held', () => {
  const draft = withLongest('C5');
  expect(lawnName(turned(GOOSE, draft, gripAt(draft, cellNamed('E5')))[0])).toBe('E3-E6');
});

test('a lawn is kept from the others and their borders, but not from its own place', () => {
  const draft = withLongest('J1');
  expect(forbiddenTo(GOOSE, draft, 0)).toEqual([]);
  expect(forbiddenTo(GOOSE, draft, 1).map(cellName).sort().join(' ')).toBe(
    'F1 F2 G1 G2 H1 H2 I1 I2 J1 J2',
  );
});

test('only a draft is taken back out of storage', () => {
  expect(isDraft(JSON.parse(JSON.stringify(withLongest('A1'))), GOOSE)).toBe(true);
  for (const junk of [null, 'A1', [], withLongest('A1').toReversed()])
    expect(isDraft(junk, GOOSE)).toBe(false);
});
