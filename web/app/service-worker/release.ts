/** What the build tells the worker about its files. Their paths start from the worker's folder. */
export interface Release {
  isDemo: boolean;
  /** Every file that has a hash in its name. */
  assets: string[];
  /** Those of them that the page's HTML names. */
  named: string[];
  /** The page and the other files to keep, whose names never change. */
  unhashed: { url: string; revision: string }[];
  /** What else play with no connection needs, besides the words of a language. */
  offline: {
    /** For every kind of game. The front page's kind needs no more. */
    common: string[];
    /** The Web Worker, which is among those. */
    referee: string;
    /** A kind's `board` is the file that shows it to have been opened. */
    kinds: { name: string; board?: string; files: string[] }[];
  };
}

/** Asks the worker for all that goes with the files that a page has loaded. */
export interface GetReady {
  type: 'GET_READY';
  loaded: string[];
}

/** The worker answers either with the kinds that can be played offline in this language. */
export interface Question {
  type: 'WHAT_IS_READY' | 'DOWNLOAD_ALL';
  language: string;
}
