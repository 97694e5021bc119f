import { newId } from '../../../functions/secrets.ts';
import { API_ROOT } from '../../../shared/api/route.ts';

/** A signed-in request, as the HTTP API hands it to a Lambda. */
export function gatewayEvent(method: string, path: string, token: string, body?: object) {
  const rawPath = API_ROOT + path;
  const keyed = body && { 'content-type': 'application/json', 'idempotency-key': newId() };
  return {
    version: '2.0',
    rawPath,
    rawQueryString: '',
    headers: { host: 'lawns.test', authorization: `Bearer ${token}`, ...keyed },
    body: body && JSON.stringify(body),
    isBase64Encoded: false,
    requestContext: { domainName: 'lawns.test', http: { method, path: rawPath, sourceIp: '::1' } },
  };
}
