/** Something that the host can put right. Its message says how, and is shown without a trace. */
export class Stop extends Error {}

export async function runCommand(command: () => Promise<unknown>) {
  try {
    await command();
  } catch (error) {
    console.error(error instanceof Stop ? error.message : error);
    process.exitCode = 1;
  }
}
