import { compileCatalogue, languages } from '../scripts/catalogues.ts';

const isForNotices = ([key]: [string, unknown]) => /^(notices|declined|shell\.kinds)\./.test(key);

/** Every language, with the texts that notices need. The server says all else in English. */
export default Object.fromEntries(
  languages().map((language) => {
    const texts = Object.values(compileCatalogue(language)).flatMap((part) => Object.entries(part));
    return [language, Object.fromEntries(texts.filter(isForNotices))];
  }),
);
