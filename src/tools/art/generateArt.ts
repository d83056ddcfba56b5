import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { languagesIn } from '../../content/languages';
import { FONT_SIZES, type ArtFile, type ArtPart, type PaletteEntry } from '../../core/scenery/artFile';
import { ArtError, type SourceFile } from './artError';
import { charactersFor } from './characters';
import { checkSpriteNames } from './checkSpriteNames';
import { firstSprites, firstTextsIn, firstWriting } from './firstArt';
import { firstTexts } from './firstTexts';
import { packSheets, SPRITE_RULE } from './packSheets';
import { lineColoursIn, parsePalette } from './parsePalette';
import { parseSprites, type TextSprite } from './parseSprites';
import { checkCoverage, openFont, traceGlyph } from './pixelFont';
import { drawSmallKana, REDRAWN_SIZE } from './smallKana';
import { japaneseInCode, OUTPUT_FOLDER, sourcePaths, STAMP, stampOf, wordingInRules } from './sources';
import { contentModule, splitContent } from './splitContent';

/** Only these get a CSS class. */
const IN_INTERFACE = /^(ui|icon|bubble|map)_|_down_0$/;
const ENTRY_CSS = ['palette', 'sprites'].map((name) => `@import './${name}.css';\n`).join('') + SPRITE_RULE;

/** Spares the download the people who face right as they face left. */
function packForWorld(sprites: readonly TextSprite[]): ArtFile['sprites'] {
  const mirrored = ({ rows }: TextSprite): string => rows.map((row) => Array.from(row).reverse().join('')).join();
  const lefts = new Map(
    sprites.filter(({ name }) => name.includes('_left')).map((left) => [mirrored(left), left.name]),
  );
  return Object.fromEntries(
    sprites.map(({ name, width, rows }) => [
      name,
      (name.includes('_right') && lefts.get(rows.join())) || [width, rows.join('')],
    ]),
  );
}

function paletteCss(palette: readonly PaletteEntry[]): string {
  return `:root {\n${palette.map(({ name, hex }) => `  --${name}: ${hex};\n`).join('')}}\n`;
}

/** Leaves unchanged files alone and replaces the others whole, since a dev server may be reading them. */
function writeOutput(folder: string, files: ReadonlyMap<string, Buffer | string>): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of files) {
    const path = join(folder, name);
    if (name !== STAMP && existsSync(path) && readFileSync(path).equals(Buffer.from(content))) continue;
    writeFileSync(`${path}.${process.pid}.part`, content);
    renameSync(`${path}.${process.pid}.part`, path);
  }
  for (const name of readdirSync(folder))
    if (!files.has(name) && !name.endsWith('.part')) rmSync(join(folder, name), { force: true });
}

/** Makes `resources/generated` from the sprites, data and texts. Throws an ArtError that lists their mistakes. */
export function generateArt(root: string): { sprites: number; characters: number } {
  const sources = sourcePaths(root).map((path) => ({ path, text: readFileSync(join(root, path), 'utf8') }));
  const source = (path: string): SourceFile => {
    const found = sources.find((file) => file.path === `resources/${path}`);
    if (!found) throw new ArtError([`resources/${path}: the file is missing`]);
    return found;
  };

  const palette = parsePalette(source('sprites/palette.json'));
  const sprites = parseSprites(
    sources.filter(({ path }) => /^resources\/sprites\/.*\.txt$/.test(path)),
    new Set(palette.flatMap(({ key }) => key ?? [])),
  );
  checkSpriteNames(
    ['props', 'themes', 'companions'].map((name) => source(`data/${name}.json`)),
    new Set(sprites.map(({ name }) => name)),
  );

  const texts = sources.filter(({ path }) => !path.startsWith('resources/sprites/'));
  const inCode = { text: japaneseInCode(root) };
  const characters = charactersFor([...texts, inCode]);
  const fonts = FONT_SIZES.map(openFont);
  for (const font of fonts) checkCoverage(font, characters, texts);
  const smallKana = drawSmallKana(source('sprites/small-kana.json'));
  const glyphsOf = (character: string): string[] =>
    fonts.map(
      (font) => (font.size === REDRAWN_SIZE ? smallKana.get(character) : undefined) ?? traceGlyph(font, character),
    );
  const traced = new Map(characters.map((character) => [character, glyphsOf(character)]));
  const part = (drawn: readonly TextSprite[], has: (character: string) => boolean): ArtPart => {
    const own = characters.filter(has);
    const [small, large] = fonts.map((_, font) => own.map((character) => traced.get(character)![font]).join(' '));
    return { sprites: packForWorld(drawn), characters: own.join(''), glyphs: { 10: small!, 12: large! } };
  };

  const content = splitContent(sources, wordingInRules(root));
  const hasPassed = content.catalogue !== undefined;
  const first = firstSprites(sprites, content);
  // The level board's scenery is never drawn in the world.
  const firstInWorld = first.filter(({ file }) => file !== 'resources/sprites/journey-map.txt');
  const common = new Set(charactersFor([inCode, { text: firstWriting(sources, content) }]));
  const languages = languagesIn(texts.map(({ path }) => path));
  const byLanguage = languages.flatMap((language) => {
    const own = new Set(charactersFor([{ text: firstTextsIn(sources, content, language) }]));
    const more = part([], (character) => own.has(character) && !common.has(character));
    return more.characters ? [[`art-more-${language}.json`, JSON.stringify(more)] as const] : [];
  });
  const rest = part(
    sprites.filter((sprite) => !firstInWorld.includes(sprite)),
    (character) => !common.has(character),
  );

  const lineColours = lineColoursIn(palette, source('data/network/lines.json'));
  const withColours = (art: ArtPart): string => JSON.stringify({ palette, lineColours, ...art } satisfies ArtFile);
  const inInterface = sprites.filter(({ name }) => IN_INTERFACE.test(name));
  // An atlas is a whole file's, so its sprites are styled together.
  const firstAtlases = new Set(inInterface.filter((sprite) => first.includes(sprite)).map(({ file }) => file));
  writeOutput(
    join(root, OUTPUT_FOLDER),
    new Map([
      ...packSheets(
        'sprites.css',
        inInterface.filter(({ file }) => firstAtlases.has(file)),
        palette,
      ),
      ...packSheets(
        'rest.css',
        inInterface.filter(({ file }) => !firstAtlases.has(file)),
        palette,
      ),
      ['palette.css', paletteCss(palette)],
      ['art.css', ENTRY_CSS],
      ['art.json', withColours(part(sprites, () => true))],
      ['art-first.json', withColours(part(firstInWorld, (character) => common.has(character)))],
      ...byLanguage,
      ...languages.map(
        (language) => [`texts-first-${language}.json`, JSON.stringify(firstTexts(sources, content, language))] as const,
      ),
      ['art-more-rest.json', JSON.stringify(rest)],
      ['content-first.js', contentModule(content.first, content.outlines, hasPassed)],
      ['content-rest.js', contentModule(sources.filter(({ path }) => content.rest.includes(path)))],
      [STAMP, stampOf(root)],
    ]),
  );
  return { sprites: sprites.length, characters: characters.length };
}
