import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { errorCode, StartError } from './start-error.ts';

/** Returns the port, which is a free one if 0 was asked for. */
export async function listen(server: Server, port: number, host: string): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const another = 'choose another with --port or PORT';
    switch (errorCode(error)) {
      case 'EADDRINUSE':
        throw new StartError(`Port ${port} is in use: stop what is on it, or ${another}.`);
      case 'EACCES':
        throw new StartError(`This user may not listen on port ${port}: ${another}.`);
      case 'EADDRNOTAVAIL':
      case 'ENOTFOUND':
      case 'EAI_AGAIN':
        throw new StartError(`${host} is not an address of this computer: check --host or HOST.`);
      default:
        throw error;
    }
  }
}

export function stop(server: Server): Promise<void> {
  return new Promise((resolve) => {
    const cutOff = setTimeout(() => server.closeAllConnections(), 2000);
    server.close(() => {
      clearTimeout(cutOff);
      resolve();
    });
  });
}
