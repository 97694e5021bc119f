// The id of a game on this device has an ending that no server's has, so both kinds of game share
// their addresses and screens.
export const LOCAL_ENDING = '-local';

export const isLocal = (gameId: string) => gameId.endsWith(LOCAL_ENDING);
