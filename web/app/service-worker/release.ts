/** What the build tells the worker about the files that it was built with. */
export interface Release {
  /** Every file that has a hash in its name. */
  assets: string[];
  /** Those of them that the page's HTML names. */
  named: string[];
  /** The page and the other files to keep, whose names never change. */
  unhashed: { url: string; revision: string }[];
}
