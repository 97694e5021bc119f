import { join } from 'node:path';
import { handle } from 'hono/aws-lambda';
import { compress } from 'hono/compress';
import { Hono } from 'hono/tiny';
import { pageApp } from './page.ts';

// Serves the page in a stack without CloudFront, from a copy that lies beside the bundle.
const app = new Hono().use(compress()).route('/', pageApp(join(import.meta.dirname, 'web')));

export const handler = handle(app);
