import { api } from '../../app/api.ts';
import type { Write } from '../transport.ts';

export const claim: Write = ({ id }, { seat }) =>
  api.request('POST /games/{id}/claim', { params: { id }, query: { seat } });

export const giveMoreTime: Write = ({ id }, { seat, ifMatch }) =>
  api.request('POST /games/{id}/extend', { params: { id }, query: { seat }, ifMatch });
