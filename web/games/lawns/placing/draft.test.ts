import { expect, test } from 'vitest';
import { GOOSE } from '../../../../shared/games/lawns/variant.ts';
import { allCells, cellName, cellNamed } from '../../../../shared/games/lawns/yard/cell.ts';
import { cellsOf, lawnName } from '../../../../shared/games/lawns/yard/lawn.ts';
import { EMPTY_DRAFT, forbiddenTo, gripAt, isDraft, moved, turned } from './draft.ts';

const withLongest = (cell) => moved(EMPTY_DRAFT, { index: 0, step: 0 }, cellNamed(cell));

test('a lawn that is moved or turned anywhere stays whole, on the yard and under the finger', () => {
  for (const [index, length] of GOOSE.lawns.entries()) {
    for (const cell of allCells(GOOSE)) {
      const draft = moved(EMPTY_DRAFT, { index, step: length - 1 }, cell);
      for (const lawn of [draft[index], turned(draft, gripAt(draft, cell))[index]]) {
        expect(cellsOf(lawn)).toHaveLength(length);
        expect(cellsOf(lawn)).toContain(cell);
      }
    }
  }
});

test('a lawn turns about the cell that is held', () => {
  const draft = withLongest('C5');
  expect(lawnName(turned(draft, gripAt(draft, cellNamed('E5')))[0])).toBe('E3-E6');
});

test('a lawn is kept from the others and their borders, but not from its own place', () => {
  const draft = withLongest('J1');
  expect(forbiddenTo(draft, 0)).toEqual([]);
  expect(forbiddenTo(draft, 1).map(cellName).sort().join(' ')).toBe(
    'F1 F2 G1 G2 H1 H2 I1 I2 J1 J2',
  );
});

test('only a draft is taken back out of storage', () => {
  expect(isDraft(JSON.parse(JSON.stringify(withLongest('A1'))))).toBe(true);
  for (const junk of [null, 'A1', [], withLongest('A1').toReversed()])
    expect(isDraft(junk)).toBe(false);
});
