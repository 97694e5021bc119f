import { resolved, schemaComparer } from './schema-changes.ts';

const missingFrom = (now = {}, old = {}) => Object.keys(old).filter((name) => !(name in now));

/** What in the new OpenAPI document could break a client that was written for the old one. */
export function breakingChanges(oldDocument, written) {
  const newDocument = JSON.parse(JSON.stringify(written));
  const request = schemaComparer(oldDocument, newDocument, 'request');
  const answer = schemaComparer(oldDocument, newDocument, 'answer');

  function inInputs(old, now) {
    const [before, after] = [inputsOf(oldDocument, old), inputsOf(newDocument, now)];
    return [
      ...missingFrom(after, before).map((name) => `${name} is gone`),
      ...Object.entries(after).flatMap(([name, { required, schema }]) => [
        ...(required && !before[name]?.required ? [`${name} is now required`] : []),
        ...(before[name] ? request(before[name].schema, schema).map((fault) => name + fault) : []),
      ]),
    ];
  }

  const inAnswers = (old, now) =>
    Object.entries(old.responses).flatMap(([status, { headers, content = {} }]) => {
      const next = now.responses[status];
      if (!next) return [`answer ${status} is gone`];
      return [
        ...missingFrom(next.headers, headers).map((name) => `header ${name} is gone`),
        ...Object.entries(content).flatMap(([type, { schema, examples }]) => {
          const body = next.content?.[type];
          if (!body) return [`answer ${status} is no longer ${type}`];
          return [
            // A problem's examples are keyed by code.
            ...missingFrom(body.examples, examples).map((code) => `error code ${code} is gone`),
            ...answer(schema, body.schema).map((fault) => `answer ${status}${fault}`),
          ];
        }),
      ];
    });

  return Object.entries(oldDocument.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, old]) => {
      const now = newDocument.paths[path]?.[method];
      const faults = now
        ? [...inHeading(old, now), ...inInputs(old, now), ...inAnswers(old, now)]
        : ['the route is gone'];
      return faults.map((fault) => `${method.toUpperCase()} ${path}: ${fault}`);
    }),
  );
}

function inHeading(old, now) {
  const waysIn = ({ security }) =>
    security.length > 0 ? security.flatMap(Object.keys) : ['nothing'];
  const closed = waysIn(old).filter((way) => now.security.length > 0 && !waysIn(now).includes(way));
  return [
    // Generated clients name their methods by it.
    ...(old.operationId === now.operationId ? [] : [`it is no longer named ${old.operationId}`]),
    ...closed.map((way) => `${way} no longer gets a caller in`),
  ];
}

function inputsOf(document, { parameters, requestBody }) {
  const named = parameters
    .map((parameter) => resolved(document, parameter))
    .map((parameter) => [`${parameter.in} ${parameter.name}`, parameter]);
  const body = requestBody && { ...requestBody, ...requestBody.content['application/json'] };
  return { ...Object.fromEntries(named), ...(body && { body }) };
}
