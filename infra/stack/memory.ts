/** Lambda gives CPU in proportion to memory, and the API's computers need it to think. */
export const MEMORY_MB = { api: 1024, worker: 512 } as const;
