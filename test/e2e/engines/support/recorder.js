// Notes all that goes wrong in a page, since the drivers do not hand over the console. The notes
// are kept in the tab's storage, so that they outlast the page.
{
  const note = (text) => {
    const notes = JSON.parse(sessionStorage.getItem('test-errors') ?? '[]');
    sessionStorage.setItem(
      'test-errors',
      JSON.stringify([...notes, `${location.pathname}: ${text}`]),
    );
  };

  // Firefox reports an error when it is asked to preload the script that is already running.
  const isNeedlessPreload = ({ rel, href }) =>
    rel === 'modulepreload' && [...document.scripts].some(({ src }) => src === href);

  function noteError({ message, target }) {
    if (!isNeedlessPreload(target)) note(message ?? `Could not load ${target.src ?? target.href}`);
  }

  // A file that fails to load raises an event that does not bubble.
  addEventListener('error', noteError, { capture: true });
  addEventListener('unhandledrejection', ({ reason }) => note(`Unhandled rejection: ${reason}`));
  addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
    note(`Policy violation: ${effectiveDirective} blocked ${blockedURI}`),
  );

  const logError = console.error;
  console.error = (...parts) => {
    note(`Logged: ${parts.join(' ')}`);
    logError(...parts);
  };

  window.takeErrors = () => {
    const notes = JSON.parse(sessionStorage.getItem('test-errors') ?? '[]');
    sessionStorage.removeItem('test-errors');
    return notes;
  };
}
