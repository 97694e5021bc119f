const REFERENCE = /"#\/components\/(\w+)\/([^"/]+)/g;

/** An OpenAPI document with only the route or component at `path`, and all that it refers to. */
export function partOf(whole, path) {
  const [section, key, name] = path;
  const paths = section === 'paths' ? { [key]: whole.paths[key] } : {};
  const components = { securitySchemes: whole.components.securitySchemes };

  function keep(type, id) {
    if (components[type]?.[id]) return;
    components[type] = { ...components[type], [id]: whole.components[type][id] };
    keepReferences(components[type][id]);
  }

  function keepReferences(value) {
    for (const [, type, id] of JSON.stringify(value).matchAll(REFERENCE)) keep(type, id);
  }

  const part = { ...whole, paths, components };
  keepReferences(part);
  if (section === 'components') {
    for (const id of name ? [name] : Object.keys(whole.components[key])) keep(key, id);
  }
  return part;
}
