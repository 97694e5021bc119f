import { expect, test } from 'vitest';
import { variantOf } from '../../../../shared/games/lawns/variant.ts';
import { spelling, versionsOf } from './remembered.ts';

const versions = (layout, options) =>
  versionsOf(layout, variantOf(options)).map(({ lawns }) => spelling(lawns));

const square = { width: 6, height: 6, lawns: ['A1-C1', 'E2'] };
const rules = { width: 6, height: 6, lawns: [3, 1] };

test('a layout is offered turned clockwise, and then mirrored', () => {
  expect(versions(square, rules)).toEqual([
    ...['A1-C1 E2', 'F1-F3 E5', 'D6-F6 B5', 'A4-A6 B2'],
    ...['D1-F1 B2', 'F4-F6 E2', 'A6-C6 E5', 'A1-A3 B5'],
  ]);
});

test('a symmetrical layout is not offered twice', () => {
  const centred = { ...square, lawns: ['C1-D1'] };
  expect(versions(centred, { ...rules, lawns: [2] })).toHaveLength(4);
});

test('a layout for a tall yard fits a wide one when it is turned', () => {
  const tall = { width: 6, height: 15, lawns: ['A1-A3'] };
  expect(versions(tall, { width: 15, height: 6, lawns: [3] }).sort()).toEqual([
    'A1-C1',
    'A6-C6',
    'M1-O1',
    'M6-O6',
  ]);
});

test('a layout is offered only under rules that it fits', () => {
  const touching = { ...square, lawns: ['A1-C1', 'D2'] };
  expect(versions(touching, rules)).toEqual([]);
  expect(versions(touching, { ...rules, touching: 'corners' })).toHaveLength(8);
  expect(versions(square, { ...rules, width: 7 })).toEqual([]);
  expect(versions(square, { ...rules, lawns: [3, 2] })).toEqual([]);
});
