// A CloudFront Function, in front of the API. CloudFront may drop a conditional header when it
// forwards cookies, so each also travels under a private name, which functions/api.ts reads.
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- CloudFront calls it by name.
function handler(event) {
  const headers = event.request.headers;
  ['if-match', 'if-none-match'].forEach((name) => {
    const header = headers[name];
    if (!header) return;
    const values = (header.multiValue || [header]).map((line) => line.value);
    headers['x-lawns-' + name] = { value: values.join(', ') };
  });
  return event.request;
}
