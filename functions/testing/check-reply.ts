import { expect } from 'vitest';

/** Every reply in the API's tests passes through here. */
export async function checkReply(_method, _path, { status, body }) {
  if (status >= 400) expect(body).toMatchObject({ status, code: expect.any(String) });
}
