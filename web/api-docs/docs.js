import { partOf } from './part-of.js';

const ui = window.SwaggerUIBundle({
  url: '/api/v1/openapi.json',
  domNode: document.querySelector('main'),
  // By default it would send the document's address to swagger.io.
  validatorUrl: null,
  deepLinking: true,
  // Drawing every schema at once makes the page slow to open.
  defaultModelsExpandDepth: 0,
  tryItOutEnabled: true,
  responseInterceptor: useNewToken,
  plugins: [{ afterLoad: resolveByParts }],
});

/** Swagger UI would go through the whole document, for seconds, to show any part of it. */
function resolveByParts({ fn }) {
  const { resolveSubtree } = fn;
  fn.resolveSubtree = (whole, path, options) => resolveSubtree(partOf(whole, path), path, options);
}

/** Whoever has just signed up here wants to try the next request as that player. */
function useNewToken(response) {
  const { player, token } = response.body ?? {};
  if (player && token) {
    ui.preauthorizeApiKey('token', token);
    document.querySelector('header [role=status]').textContent =
      `Requests tried here now act as ${player.name}, until you leave this page.`;
  }
  return response;
}
