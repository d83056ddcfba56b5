import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { isArtStale, OUTPUT_FOLDER, STAMP, stampOf } from './sources';

let root;

/** Dated long ago, so that only what the file says can tell. */
function write(path, text, seconds = 1000) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
  utimesSync(join(root, path), seconds, seconds);
}

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'art-'));
  write('resources/sprites/dot.txt', '# dot 1x1\nk\n');
  write('src/tools/art/generateArt.ts', "import { a } from '../../core/a';");
  write('src/core/a.ts', "export {\n  b,\n} from './deep/b';");
  write('src/core/deep/b.ts', "import { a } from '../a';");
  write(`${OUTPUT_FOLDER}/${STAMP}`, stampOf(root), 2000);
});

afterEach(() => rmSync(root, { recursive: true }));

it.each(['src/tools/art/generateArt.ts', 'src/core/deep/b.ts', 'package-lock.json'])(
  'finds the art stale once %s has changed',
  (path) => {
    expect(isArtStale(root)).toBe(false);
    write(path, '{}');
    expect(isArtStale(root)).toBe(true);
  },
);

it('finds the art stale once a sprite is newer', () => {
  write('resources/sprites/dot.txt', '# dot 1x1\nw\n', 3000);
  expect(isArtStale(root)).toBe(true);
});

it('takes no notice of code that the generator does not use', () => {
  write('src/core/other.ts', '{}', 3000);
  expect(isArtStale(root)).toBe(false);
});
