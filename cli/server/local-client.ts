import { openDatabase, type Database } from '../../functions/store/database.ts';
import { silenceSdkNotice } from './sdk-notice.ts';

/** How another program of the same user, such as `lawns admin`, reaches a running database. */
export interface DatabaseAddress {
  endpoint: string;
  accessKeyId: string;
}

export const LOCAL_TABLE_NAME = 'game-of-lawns';

/** Generous, since the database shares its process with the computers' thinking. */
const LOCAL_TIMEOUT_MS = 10_000;

/** Everything is given outright, so that the SDK never looks for a real account. */
export function connectLocally(address: DatabaseAddress, timeoutMs = LOCAL_TIMEOUT_MS): Database {
  silenceSdkNotice();
  const config = {
    endpoint: address.endpoint,
    region: 'local',
    credentials: { accessKeyId: address.accessKeyId, secretAccessKey: 'local' },
    defaultsMode: 'standard',
    useFipsEndpoint: false,
    useDualstackEndpoint: false,
  } as const;
  return openDatabase(LOCAL_TABLE_NAME, config, timeoutMs);
}
