import c from './playwright.config.ts';
export default { ...c, workers: 2, use: { ...c.use, actionTimeout: 12000 } };
