import { api } from './api.ts';

export const setBlocked = (playerId: string, isBlocked: boolean) =>
  api.request(`${isBlocked ? 'PUT' : 'DELETE'} /me/blocks/{playerId}`, { params: { playerId } });
