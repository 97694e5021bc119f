/** For cost reports: `app` sums all of an account's servers, and `server` tells them apart. */
export const costTags = (stackName: string) => ({ app: 'game-of-lawns', server: stackName });

/** The same, as AWS's calls take them. */
export const costTagList = (stackName: string) =>
  Object.entries(costTags(stackName)).map(([Key, Value]) => ({ Key, Value }));
