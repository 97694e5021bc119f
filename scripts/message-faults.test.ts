import { expect, test } from 'vitest';
import { faultsOfCatalogue, unusedKeys } from './message-faults.ts';

const english = {
  'lawns.ate':
    '{you, select, true {You} other {{name}}} ate <b>{count, plural, one {# lawn} other {# lawns}}</b>.',
};
const lawns =
  '<b>{count, plural, one {# газон} few {# газона} many {# газонов} other {# газона}}</b>';

test('a translation may leave out a choice that its language does not need', () => {
  expect(faultsOfCatalogue('ru', { 'lawns.ate': `{name}: ${lawns}` }, english)).toEqual([]);
});

test.each([
  [undefined, 'is missing'],
  [`{name} {nome} ${lawns}`, 'has the unknown {nome}'],
  [lawns, 'leaves out {name}'],
  ['{name}: {count}', 'leaves out <b>'],
  [`{you, select, yes {Вы} other {{name}}} ${lawns}`, 'has the unknown choice "yes" for {you}'],
  [`{name}: ${lawns.replace('few {# газона}', '')}`, 'lacks the plural form "few" for {count}'],
  ['{name', 'is not a valid ICU message'],
])('the translation %s %s', (text, fault) => {
  expect(faultsOfCatalogue('ru', { 'lawns.ate': text }, english)).toEqual([
    expect.stringContaining(`ru: lawns.ate ${fault}`),
  ]);
});

test('a key that English lacks is a fault', () => {
  expect(faultsOfCatalogue('de', { 'lawns.old': 'Alt' }, {})).toEqual([
    'de: lawns.old is not a key of the English catalogue.',
  ]);
});

test('a key is used by its quoted name or by a template that fits it', () => {
  const keys = ['lawns.ate', 'lawns.at', 'lawns.results.bite', 'lawns.results.bite.long'];
  const source = "t('lawns.ate'); t(`lawns.results.${shot.result}`); // lawns.at";
  expect(unusedKeys(keys, source)).toEqual(['lawns.at', 'lawns.results.bite.long']);
});
