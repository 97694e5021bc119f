import { join } from 'node:path';
import { getConnInfo, handle } from 'hono/aws-lambda';
import { requestId } from 'hono/request-id';
import { Hono } from 'hono/tiny';
import { realServices } from './context.ts';
import { onError } from './middleware/errors.ts';
import { provideContext } from './middleware/provide-context.ts';
import { limitTransfer } from './middleware/transfer.ts';
import { pageApp } from './page.ts';
import { newId } from './secrets.ts';
import { pageSettings } from './settings.ts';
import { openDatabase } from './store/database.ts';

const settings = { ...pageSettings(), isBehindGateway: true };
const services = realServices(openDatabase(settings.tableName), settings);

// Serves the page in a stack without CloudFront, from a copy that lies beside the bundle.
const app = new Hono()
  .use(requestId({ generator: newId, headerName: '' }))
  .use(provideContext(services, getConnInfo), limitTransfer)
  .route('/', pageApp(join(import.meta.dirname, 'web')))
  .onError(onError);

export const handler = handle(app);
