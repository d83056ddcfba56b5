import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { PHRASES } from './firstLexicon';
import { digestOfMakers } from './makers';

const SOURCE_FOLDERS = ['resources/sprites', 'resources/data', 'resources/text'];
export const OUTPUT_FOLDER = 'resources/generated';
/** Lists the sources of the last run, and is as old as that run. */
export const STAMP = 'sources.txt';

function filesUnder(root: string, folder: string): string[] {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .map((path) => `${folder}/${path.split(sep).join('/')}`)
    .sort();
}

export function sourcePaths(root: string): string[] {
  return SOURCE_FOLDERS.flatMap((folder) => filesUnder(root, folder)).filter((path) => /\.(json|txt)$/.test(path));
}

function codeIn(root: string, folders: readonly string[]): string {
  return folders
    .flatMap((folder) => filesUnder(root, folder))
    .filter((path) => /(?<!\.test|\.fixture)\.tsx?$/.test(path))
    .map((path) => readFileSync(join(root, path), 'utf8').replace(/^\s*(\/\/|\/?\*).*/gm, ''))
    .join('');
}

/** The kanji and kana that the code itself writes on a screen, such as the title's. */
export function japaneseInCode(root: string): string {
  const code = codeIn(root, ['src/ui', 'src/screens', 'src/core/scenery', 'src/core/view']);
  return [...new Set(code.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu))].sort().join('');
}

/** The Japanese in the rules of any station and ride, and the keys of the wording that they `say`, in double quotes. */
export function wordingInRules(root: string): string {
  const parts = ['journey', 'language', 'level', 'minigames', 'network', 'scenery', 'station', 'view'];
  const code = codeIn(
    root,
    parts.map((part) => `src/core/${part}`),
  );
  const phrases = existsSync(join(root, PHRASES)) ? readFileSync(join(root, PHRASES), 'utf8') : '';
  const keys = [...code.matchAll(/'([\w-]+)'/gu)]
    .map(([, key]) => `"${key}"`)
    .filter((key) => phrases.includes(`${key}:`));
  return [...new Set([...keys, ...(code.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]+/gu) ?? [])])]
    .sort()
    .join(' ');
}

export function stampOf(root: string): string {
  return [...sourcePaths(root), japaneseInCode(root), wordingInRules(root), digestOfMakers(root)].join('\n');
}

export function isArtStale(root: string): boolean {
  const stamp = join(root, OUTPUT_FOLDER, STAMP);
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== stampOf(root)) return true;
  const madeAt = statSync(stamp).mtimeMs;
  return sourcePaths(root).some((path) => statSync(join(root, path)).mtimeMs > madeAt);
}
