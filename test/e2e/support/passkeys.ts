import type { Page } from '@playwright/test';

/** WebAuthn refuses an IP address. */
export const byName = (url: string) => url.replace('127.0.0.1', 'localhost');

/** Chromium's virtual authenticator, which says yes to every prompt. */
export async function addAuthenticator(page: Page, credentials = []) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('WebAuthn.enable');
  const { authenticatorId } = await devtools.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  for (const credential of credentials) {
    await devtools.send('WebAuthn.addCredential', { authenticatorId, credential });
  }
  return {
    credentials: async () =>
      (await devtools.send('WebAuthn.getCredentials', { authenticatorId })).credentials,
  };
}
