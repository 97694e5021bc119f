import manifest from '../../package.json' with { type: 'json' };
import { openApiDocument } from '../../shared/api/openapi/document.ts';
import { routesByTopic } from '../../shared/api/routes/index.ts';
import { kinds, loadRules } from '../../shared/games/kinds.ts';
import { examples } from './examples.ts';

export default openApiDocument({
  version: manifest.version,
  routesByTopic,
  kinds: await Promise.all(kinds.map(loadRules)),
  examples: examples(),
});
