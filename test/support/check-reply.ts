import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { expect } from 'vitest';
import document from '../../functions/openapi/document.prebuilt.ts';

/** The document leaves answers open to additions, but this server must add nothing that it omits. */
function closed(_key, value) {
  if (value?.anyOf) {
    return { ...value, anyOf: value.anyOf.filter(({ $ref }) => !$ref?.endsWith('/Unknown')) };
  }
  return value?.type === 'object' ? { additionalProperties: false, ...value } : value;
}

const { paths, components } = JSON.parse(JSON.stringify(document), closed);
const ajv = addFormats(new Ajv2020({ strict: false, validateSchema: false, inlineRefs: false }));
ajv.addSchema({ components }, 'api');
const validators = new Map();

/** Every reply in the API's tests passes through here, and must be as the OpenAPI document says. */
export function checkReply(method, target, reply) {
  if (method === 'OPTIONS') return;
  const { status, headers, body } = reply;
  const what = `The ${status} from ${method} ${target.slice(0, 200)}`;
  const operation = operationFor(method === 'HEAD' ? 'get' : method.toLowerCase(), target);
  if (!operation) {
    const isTurnedAway = [404, 405].includes(status) && (!body || /route|method/.test(body.code));
    return expect(isTurnedAway, `${what} is from a route that OpenAPI lacks`).toBe(true);
  }

  const response = operation.responses[status];
  expect(response, `${what} (${body?.code}) is not in its route's entry`).toBeDefined();
  for (const name of Object.keys(response.headers ?? {})) {
    const isMissing = components.headers[name].required && !headers.has(name);
    expect(isMissing, `${what} lacks ${name}`).toBeFalsy();
  }
  if (!response.content || method === 'HEAD') return expect(body, what).toBeUndefined();

  expect(Object.keys(response.content), what).toContain(headers.get('content-type'));
  const { schema, examples } = response.content[headers.get('content-type')];
  if (status >= 400) {
    expect(Object.keys(examples), `${what} has a code that its route lacks`).toContain(body.code);
    expect(body.status, what).toBe(status);
  }
  expect(faultsIn(body, schema), `${what} does not match its schema`).toEqual([]);
}

function operationFor(method, target) {
  const parts = target.split('?')[0].replace(/\/$/, '').split('/');
  const fits = (path) =>
    path.split('/').length === parts.length &&
    path.split('/').every((part, at) => (part.startsWith('{') ? parts[at] : part === parts[at]));
  // `{` sorts after the letters, so a fixed path wins over a parameter.
  const [path] = Object.keys(paths)
    .filter((path) => fits(path) && paths[path][method])
    .sort();
  return paths[path]?.[method];
}

function faultsIn(body, schema) {
  const text = JSON.stringify(schema).replaceAll('"#/components/', '"api#/components/');
  if (!validators.has(text)) validators.set(text, ajv.compile(JSON.parse(text)));
  const validate = validators.get(text);
  if (validate(body)) return [];
  return validate.errors.map(
    ({ instancePath, message, params }) => `${instancePath} ${message} ${JSON.stringify(params)}`,
  );
}
