// The referee runs in a Web Worker, so that the page keeps answering while the computer thinks.
import '../app/no-eval.ts';
import { expose } from 'comlink';
import { at } from '../../shared/engine/core/lists.ts';
import { randomFrom } from '../../shared/engine/core/random.ts';
import { createReferee } from './referee.ts';

// Fetched in bulk, because one random layout takes thousands of draws.
const words = new Uint32Array(1024);
let drawn = 0;

function nextWord() {
  const index = drawn++ % words.length;
  if (index === 0) crypto.getRandomValues(words);
  return at(words, index);
}

expose(createReferee(randomFrom(nextWord)));
