import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';

type Texts = Record<string, string>;

/** A key is used if the source quotes it, or has a template such as `lawns.results.${result}`. */
export function unusedKeys(keys: string[], source: string): string[] {
  const quoted = new Set(source.match(/(?<=['"`])\w+(\.[\w-]+)+(?=['"`])/g));
  const templates = (source.match(/(?<=`)\w+\.[\w.-]*\$\{[^`]*(?=`)/g) ?? []).map(
    (template) =>
      new RegExp(
        `^${template.replace(/\$\{[^}]*\}|\W/g, (found) => (found.length > 1 ? '[\\w-]+' : `\\${found}`))}$`,
      ),
  );
  return keys.filter((key) => !quoted.has(key) && !templates.some((pattern) => pattern.test(key)));
}

export function faultsOfCatalogue(language: string, texts: Texts, english: Texts): string[] {
  return Object.keys({ ...english, ...texts }).flatMap((key) =>
    faultsOfText(language, texts[key], english[key]).map(
      (fault) => `${language}: ${key} ${fault}.`,
    ),
  );
}

function faultsOfText(language: string, text?: string, english?: string): string[] {
  if (text === undefined) return ['is missing'];
  if (english === undefined) return ['is not a key of the English catalogue'];
  let elements: MessageFormatElement[];
  try {
    elements = elementsOf(parse(text));
  } catch (error) {
    return [`is not a valid ICU message (${String(error)})`];
  }
  const original = text === english ? elements : elementsOf(parse(english));
  const [used, given] = [namesIn(elements), namesIn(original)];
  // A language may have no use for a choice, but it must show all that the English shows.
  const shown = namesIn(
    original.filter(
      ({ type }) => type === TYPE.argument || type === TYPE.number || type === TYPE.tag,
    ),
  );
  return [
    ...used.filter((name) => !given.includes(name)).map((name) => `has the unknown ${name}`),
    ...shown.filter((name) => !used.includes(name)).map((name) => `leaves out ${name}`),
    ...elements.flatMap((element) => faultsOfChoice(language, element, original)),
  ];
}

function faultsOfChoice(
  language: string,
  element: MessageFormatElement,
  original: MessageFormatElement[],
) {
  if (element.type !== TYPE.select && element.type !== TYPE.plural) return [];
  const { value: name, options } = element;
  const namesakes = original.filter((other) => 'value' in other && other.value === name);
  if (element.type === TYPE.select) {
    const known = namesakes.flatMap((other) =>
      other.type === TYPE.select ? Object.keys(other.options) : [],
    );
    const unknown = Object.keys(options).filter((option) => !known.includes(option));
    return unknown.map((option) => `has the unknown choice "${option}" for {${name}}`);
  }
  const rules = new Intl.PluralRules(language, { type: element.pluralType });
  const needed = new Set(
    Array.from({ length: 200 }, (_, count) => count)
      .filter((count) => !options[`=${count}`])
      .map((count) => rules.select(count)),
  );
  return [...needed]
    .filter((form) => !options[form])
    .map((form) => `lacks the plural form "${form}" for {${name}}`);
}

/** With those inside tags and choices. */
const elementsOf = (elements: MessageFormatElement[]): MessageFormatElement[] =>
  elements.flatMap((element) => {
    if ('children' in element) return [element, ...elementsOf(element.children)];
    if (!('options' in element)) return [element];
    return [element, ...elementsOf(Object.values(element.options).flatMap(({ value }) => value))];
  });

function namesIn(elements: MessageFormatElement[]): string[] {
  const names = elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    return [element.type === TYPE.tag ? `<${element.value}>` : `{${element.value}}`];
  });
  return [...new Set(names)];
}
