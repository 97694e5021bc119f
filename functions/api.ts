import { getConnInfo, handle, type LambdaContext, type LambdaEvent } from 'hono/aws-lambda';
import { realServices } from './context.ts';
import { createLazyApi } from './lazy-app.ts';
import { apiSettings } from './settings.ts';
import { openDatabase } from './store/database.ts';

const settings = apiSettings();
const services = realServices(openDatabase(settings.tableName), settings);
const answer = handle(createLazyApi(services, getConnInfo));

type HttpApiEvent = Extract<LambdaEvent, { rawPath: string }>;

export function handler(event: HttpApiEvent, lambda?: LambdaContext) {
  // CloudFront may have dropped these, so infra/stack/api-conditions.js sends copies.
  const headers = { ...event.headers };
  for (const name of ['if-match', 'if-none-match']) headers[name] ??= headers[`x-lawns-${name}`];
  return answer({ ...event, headers }, lambda);
}
