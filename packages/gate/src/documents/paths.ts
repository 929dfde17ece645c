import { posix } from "node:path";

/** A tool could resolve these differently: backslashes, control characters, and encoded dots or separators. */
const AMBIGUOUS_PATH = /[\\\p{Cc}]|%(?:2e|2f|5c)/iu;

/** Returns whether the absolute POSIX `path` is `directory` or is below it. It does not read the file system. */
export function isPathWithin(path: string, directory: string): boolean {
  if (!posix.isAbsolute(path) || !posix.isAbsolute(directory) || AMBIGUOUS_PATH.test(path)) return false;
  return posix.join(path, "/").startsWith(posix.join(directory, "/"));
}
