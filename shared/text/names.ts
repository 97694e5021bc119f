export interface Named {
  id: string;
  name: string;
}

const UNSEEN = /[\s\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Cyrillic and then Greek letters, and in the same order the Latin letters that they pass for. */
const FOREIGN = 'АВЕЅІЈКМНОРСТУХҮԚԜӀаеѕіјкорсухһԁԛԝӏүΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυχϳ';
const LATIN = 'ABESIJKMHOPCTYXYQWIaesijkopcyxhdqwlyABEZHIKMNOPTYXaikvopuxj';

const SUFFIX_STEP = 4;

const inLatin = (text: string) =>
  text.replace(/[\u0370-\u052f]/g, (letter) => LATIN[FOREIGN.indexOf(letter)] ?? letter);

const inSmallLetters = (text: string) => text.toUpperCase().toLowerCase();

/**
 * Returns two forms, since a capital can look like a Latin letter when its small letter does not.
 */
function looksOf(name: string): string[] {
  const seen = name.replace(UNSEEN, '').normalize('NFKD');
  return [inSmallLetters(inLatin(seen)), inLatin(inSmallLetters(seen))];
}

/** Whether a person could take one name for the other. */
export function lookAlike(one: string, other: string): boolean {
  const looks = looksOf(one);
  return looksOf(other).some((look) => looks.includes(look));
}

/**
 * The name to show for each id. Players whose names look the same get the start of their id after
 * it, as in "Ann (k3x9)".
 */
export function distinctNames(people: readonly Named[]): Map<string, string> {
  const names = new Map(people.map(({ id, name }) => [id, name]));
  const shown = new Map(names);
  // More than once, since two ids can start alike, and a name can imitate a suffix.
  for (let length = SUFFIX_STEP; ; length += SUFFIX_STEP) {
    const unclear = idsOfLookAlikes(shown).filter((id) => id.length > length - SUFFIX_STEP);
    if (unclear.length === 0) return shown;
    for (const id of unclear) shown.set(id, `${names.get(id)} (${id.slice(0, length)})`);
  }
}

function idsOfLookAlikes(names: Map<string, string>): string[] {
  const owners = new Map<string, Set<string>>();
  for (const [id, name] of names) {
    for (const look of looksOf(name))
      owners.set(look, (owners.get(look) ?? new Set<string>()).add(id));
  }
  return [...owners.values()].flatMap((ids) => (ids.size > 1 ? [...ids] : []));
}
