import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

const GENERATOR = 'src/tools/art/generateArt.ts';
/** Stands for the font and the libraries. */
const LOCK_FILE = 'package-lock.json';
const OWN_IMPORT = /(?:from|import) '(\.[^']*)'/g;

/** Changes with any code that the generator imports, however indirectly and from whatever folder. */
export function digestOfMakers(root: string): string {
  const digest = createHash('sha256');
  // A set's loop also reaches what is added on the way.
  const paths = new Set([LOCK_FILE, GENERATOR]);
  for (const path of paths) {
    if (!existsSync(join(root, path))) continue;
    const code = readFileSync(join(root, path), 'utf8');
    digest.update(code);
    for (const [, target = ''] of code.matchAll(OWN_IMPORT))
      paths.add(posix.join(posix.dirname(path), /\.(ts|js|json)$/.test(target) ? target : `${target}.ts`));
  }
  return digest.digest('hex');
}
