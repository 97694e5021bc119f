// A CloudFront Function, in front of the bucket alone. The distribution's error pages could serve
// deep links too, but would also turn the API's own 404 into HTML.
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- CloudFront calls it by name.
function handler(event) {
  const request = event.request;
  if (request.uri === '/docs' || request.uri === '/docs/') request.uri = '/docs/index.html';
  else if (!isFile(request.uri)) request.uri = '/index.html';
  return request;
}

// A link can end in a full stop, and have anything after a `#` that an app has escaped.
function isFile(path) {
  return /\.\w+$/.test(path) && !/%(25)*23/.test(path);
}
