/**
 * A database that can be told to go down at its nth call from now, as if its caller were killed.
 * That call is made or not, as asked, and then it and all later ones fail until `restore`.
 */
export function failingDatabase(database) {
  let plan = { callsLeft: Infinity, isMade: false };
  async function send(command, ...rest) {
    const callsLeft = plan.callsLeft--;
    if (callsLeft > 0) return database.client.send(command, ...rest);
    if (callsLeft === 0 && plan.isMade)
      await database.client.send(command, ...rest).catch(() => {});
    throw new Error('The test has cut the connection.');
  }
  return {
    database: { ...database, client: Object.assign(Object.create(database.client), { send }) },
    failAt: (call, isMade) => void (plan = { callsLeft: call, isMade }),
    /** Returns whether any call failed. */
    restore() {
      const hasFailed = plan.callsLeft < 0;
      plan = { callsLeft: Infinity, isMade: false };
      return hasFailed;
    },
  };
}
