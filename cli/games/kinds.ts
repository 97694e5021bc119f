import type { Kind } from '../../shared/games/kinds.ts';
import { evolutionFace } from './evolution/index.ts';
import type { Face } from './face.ts';
import { lawnsFace } from './lawns/index.ts';
import { mechsFace } from './mechs/index.ts';
import { plainFace } from './plain.ts';
import { shapesFace } from './shapes/index.ts';
import { snakesFace } from './snakes/index.ts';

const faces: { [K in Kind]: Face<K> } = {
  lawns: lawnsFace,
  shapes: shapesFace,
  snakes: snakesFace,
  evolution: evolutionFace,
  mechs: mechsFace,
};

/** A kind without a face, such as one from a newer server, can still be played from its data. */
export const faceOf = ({ kind }: { kind: string }): Face =>
  Object.entries(faces).find(([name]) => name === kind)?.[1] ?? plainFace;
