// The page's policy forbids `eval`, which zod would try as soon as it builds a schema. This is zod's
// way to be told before it is loaded.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
