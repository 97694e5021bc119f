// Loads a bundle and answers one event. Plain JavaScript, so that no loader is timed with it.
const [entry, event] = process.argv.slice(2);
const started = performance.now();
const { handler } = await import(entry);
const { statusCode } = await handler(JSON.parse(event), {});
process.send({ statusCode, ms: performance.now() - started }, () => process.exit());
