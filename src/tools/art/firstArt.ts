import { languagesIn } from '../../content/languages';
import type { Catalogue } from '../../core/level/catalogue';
import { hasInterior } from '../../core/level/legs';
import type { Named } from '../../core/network/types';
import type { SourceFile } from './artError';
import { firstFurnishings } from './firstFurnishings';
import { firstTexts } from './firstTexts';
import type { TextSprite } from './parseSprites';
import { NAMES, type ContentSplit } from './splitContent';

/** The sprite files that the code of the first screens and of any station draws from. */
const FIRST_FILES = [
  'commuters',
  'fixtures',
  'floors',
  'followers',
  'icons',
  'journey-map',
  'leader',
  'signage',
  'trains',
  'walls',
].map((name) => `resources/sprites/${name}.txt`);

/** The road outside the airport, which no theme or prop names. */
const FIRST_OF_STREET = /^(floor_street|road|kerb)_/;

/** In those files, but not in the first level. The test draws it without them. */
const LATER = /^roof|^gate_.*_side$|^bargain_banner$|_near$|^platform_front$|^train_window_dark$/;

function spritesOfFirstLevel(catalogue: Catalogue): string[] {
  const legs = catalogue.levels[0]?.legs.filter(hasInterior) ?? [];
  return [
    ...legs.flatMap(({ theme }) => Object.values(catalogue.themes[theme]!).flat()),
    ...Object.values(firstFurnishings(catalogue).props).flatMap(({ sprites }) => sprites),
  ];
}

export function firstSprites(sprites: readonly TextSprite[], { catalogue }: ContentSplit): TextSprite[] {
  const named = new Set(catalogue && spritesOfFirstLevel(catalogue));
  return sprites.filter(
    ({ file, name }) =>
      (FIRST_FILES.includes(file) && !LATER.test(name)) || FIRST_OF_STREET.test(name) || named.has(name),
  );
}

/** The level board's stations and lines, and where the first level's trains may be said to go. */
function firstNames({ levels, network }: Catalogue): Named[] {
  const legs = levels.flatMap((level) => level.legs);
  const platforms = levels[0]?.legs.flatMap((leg) => leg.platforms ?? []) ?? [];
  const lines = platforms.map(({ line }) => network.lines.get(line)!);
  const services = [...network.services.values()].filter(({ hops }) =>
    hops.some(({ from }) => lines.some(({ id }) => id === from.line)),
  );
  const stations = [
    ...legs.flatMap(({ station, to }) => [station, to ?? station]),
    ...lines.flatMap(({ landmarks, signs }) => [
      ...landmarks,
      ...Object.values(signs).flatMap((at) => Object.values(at).flat()),
    ]),
    ...services.flatMap(({ hops }) => [hops[0]!.from.station, hops.at(-1)!.to.station]),
    ...platforms.flatMap(({ trains = [] }) =>
      trains.flatMap(({ endsAt, nonstopTo }) => [endsAt ?? [], nonstopTo ?? []].flat()),
    ),
  ];
  return [
    ...stations.map((id) => network.stations.get(id)!),
    ...legs.flatMap((leg) => (leg.platforms ?? []).flatMap(({ line }) => network.lines.get(line) ?? [])),
    ...lines.map(({ operator }) => network.operators.get(operator)!),
  ];
}

/** What the first screens may show in any language, besides the texts. */
export function firstWriting(sources: readonly SourceFile[], content: ContentSplit): string {
  const { catalogue, first, outlines } = content;
  const languages = languagesIn(sources.map(({ path }) => path));
  return [
    // Only the names that the first screens show have their kanji. Their readings are in the lists, and there are few kana.
    ...first.map(({ path, text }) => (NAMES.test(path) ? text.replace(/\p{sc=Han}/gu, '') : text)),
    JSON.stringify(outlines),
    ...(catalogue ? firstNames(catalogue).map(({ ja }) => ja) : []),
    // The few accented letters are not worth a request of their own.
    ...languages.map((language) => firstTextsIn(sources, content, language).replace(/\P{sc=Latin}/gu, '')),
    ...languages.map((language) => new Intl.DisplayNames([language], { type: 'language' }).of(language)),
  ].join('');
}

/** A language's first texts without their keys. */
export function firstTextsIn(sources: readonly SourceFile[], content: ContentSplit, chosen: string): string {
  return JSON.stringify(firstTexts(sources, content, chosen)).replace(/"[^"]*":/g, '');
}
