const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const DEMANDS = ['pattern', 'format', 'multipleOf', 'uniqueItems', 'allOf', 'not'];

export function resolved(document, part) {
  const [, section, name] = /^#\/components\/(\w+)\/(.+)/.exec(part.$ref ?? '') ?? [];
  return section ? document.components[section][name] : part;
}

/** A schema as a list of plain ones, each with at most one type, and with its nearest name. */
function choicesIn(document, given, outerName?) {
  const schema = resolved(document, given);
  const name = given.$ref ?? outerName;
  const union = schema.anyOf ?? schema.oneOf;
  if (union) return union.flatMap((choice) => choicesIn(document, choice, name));
  if (schema.$ref) return choicesIn(document, schema);
  return [schema.type].flat().map((type) => ({ ...schema, type, name }));
}

const valuesOf = (schema) => ('const' in schema ? [schema.const] : schema.enum);

const holds = (wide, narrow) =>
  wide.type === narrow.type || !wide.type || (wide.type === 'number' && narrow.type === 'integer');

const tagOf = (schema) => schema.properties?.type?.const;

/**
 * Compares schemas of a `request`, which must take all that it took, or of an `answer`, which must
 * give all that it gave. An answer may gain fields, values and kinds of object.
 */
export function schemaComparer(oldDocument, newDocument, side) {
  const isRequest = side === 'request';
  const known = new Map();

  function compare(old, now) {
    const pair = old.$ref && now.$ref && old.$ref + now.$ref;
    if (known.has(pair)) return known.get(pair);
    // A schema may contain itself.
    if (pair) known.set(pair, []);
    const faults = compareChoices(choicesIn(oldDocument, old), choicesIn(newDocument, now));
    if (pair) known.set(pair, faults);
    return faults;
  }

  function compareChoices(olds, nows) {
    const fits = (old, now) => (isRequest ? holds(now, old) : holds(old, now));
    const lost = olds.flatMap((old) => {
      // Two kinds of game may have events that look alike, and one is no heir to the other's.
      const namesakes = nows.filter(({ name }) => name && name === old.name);
      const heirs = (namesakes.length > 0 ? namesakes : nows).filter(
        (now) => fits(old, now) && tagOf(now) === tagOf(old),
      );
      const tag = tagOf(old) === undefined ? '' : `(${tagOf(old)})`;
      if (heirs.length === 0) return [tag ? `${tag} is gone` : ` is no longer ${old.type}`];
      const [fewest] = heirs
        .map((now) => comparePlain(old, now))
        .sort((a, b) => a.length - b.length);
      return fewest.map((fault) => tag + fault);
    });
    const strange = isRequest ? [] : nows.filter((now) => !olds.some((old) => fits(old, now)));
    return [...lost, ...strange.map(({ type }) => ` may now be ${type}`)];
  }

  function comparePlain(old, now) {
    const lostValues = valuesOf(old)?.filter((value) => valuesOf(now)?.includes(value) === false);
    const inside = (name, before, after) =>
      typeof before === 'object' ? compare(before, after || {}).map((fault) => name + fault) : [];
    const others = now.additionalProperties;
    return [
      ...(lostValues ?? []).map((value) => ` has lost the value ${JSON.stringify(value)}`),
      ...Object.entries(old.properties ?? {}).flatMap(([name, field]) =>
        now.properties?.[name]
          ? inside(`.${name}`, field, now.properties[name])
          : [`.${name} is gone`],
      ),
      ...inside('[]', old.items, now.items),
      ...inside('.*', old.additionalProperties, others === true ? {} : others),
      ...(old.prefixItems ?? []).flatMap((item, at) =>
        inside(`[${at}]`, item, now.prefixItems?.[at]),
      ),
      ...(isRequest ? stricter(old, now) : vaguer(old, now)),
    ];
  }

  return compare;
}

const requiredOnlyIn = (one, other) =>
  (one.required ?? []).filter((name) => !other.required?.includes(name));

function stricter(old, now) {
  const isNew = (word) => JSON.stringify(now[word]) !== JSON.stringify(old[word]);
  const rules = [
    ...LOWER_BOUNDS.filter((bound) => now[bound] > (old[bound] ?? -Infinity)),
    ...UPPER_BOUNDS.filter((bound) => now[bound] < (old[bound] ?? Infinity)),
    ...DEMANDS.filter((word) => word in now && isNew(word)),
    ...(valuesOf(now) && !valuesOf(old) ? ['enum'] : []),
    ...(now.additionalProperties === false && isNew('additionalProperties')
      ? ['set of fields']
      : []),
  ];
  return [
    ...rules.map((rule) => ` has a stricter ${rule}`),
    ...requiredOnlyIn(now, old).map((name) => `.${name} is now required`),
  ];
}

const vaguer = (old, now) => [
  ...(old.format && old.format !== now.format ? [` is no longer a ${old.format}`] : []),
  ...requiredOnlyIn(old, now)
    .filter((name) => now.properties?.[name])
    .map((name) => `.${name} may now be missing`),
];
