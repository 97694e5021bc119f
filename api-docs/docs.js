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
});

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
