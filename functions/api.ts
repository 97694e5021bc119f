import { getConnInfo, handle } from 'hono/aws-lambda';
import { createApi } from './app.ts';
import { realServices } from './context.ts';
import { apiSettings } from './settings.ts';
import { openDatabase } from './store/database.ts';

const settings = apiSettings();
const services = realServices(openDatabase(settings.tableName), settings);

export const handler = handle(createApi(services, getConnInfo));
