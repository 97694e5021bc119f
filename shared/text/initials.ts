import { lookAlike, type Named } from './names.ts';

const lettersOf = (text: string) =>
  [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);

/** Two letters that could stand for a name, the most natural first. */
function choicesFor(name: string): string[] {
  const words = name.split(/\s+/).map(lettersOf);
  const [first = '', ...rest] = words.flat();
  const nextInitials = words.slice(1).map(([initial = '']) => initial);
  const seconds = [...nextInitials, ...rest.slice(0, 1), ...rest.slice(1).reverse()];
  const pairs = seconds.map((second) => first + second);
  // The letters of other scripts are wide, or say more.
  const isNarrow = /^[\p{Script=Latin}\p{Script=Cyrillic}]/u.test(first);
  return isNarrow ? [...pairs, first] : [first, ...pairs];
}

/** One or two letters for each id. No two look alike, so Ann, Anna and Andy are An, Aa and Ay. */
export function distinctInitials(people: readonly Named[]): Map<string, string> {
  const chosen = new Map<string, string>();
  const isFree = (letters: string) => ![...chosen.values()].some((one) => lookAlike(one, letters));
  for (const { id, name } of people) {
    let letters = choicesFor(name).find(isFree);
    for (let number = 1; letters === undefined; number++) letters = [`${number}`].find(isFree);
    chosen.set(id, letters);
  }
  return chosen;
}
