import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { busWorld } from '../../src/core/bus/busWorld';
import { buildLayout } from '../../src/core/level/buildLayout';
import { tileAt } from '../../src/core/level/layout';
import { hasInterior } from '../../src/core/level/legs';
import { tilesOfKind } from '../../src/core/level/readMap';
import { openArt } from '../../src/core/scenery/art';
import { TILE } from '../../src/core/scenery/pixels';
import { catalogue } from '../support/catalogue';

const art = openArt(JSON.parse(readFileSync('resources/generated/art.json', 'utf8')));
const interiors = catalogue.levels.flatMap((level) =>
  level.legs.filter(hasInterior).map((leg) => ({
    name: `${leg.station} in ${level.id}`,
    layout: buildLayout(level.bus ? busWorld(catalogue, level) : catalogue, leg).layout,
  })),
);

/** One walks over what is flat and under a viaduct, and building work is meant to be in the way. */
const mayCross = (prop) => prop === 'viaduct' || catalogue.props[prop].flat || catalogue.props[prop].temporary;

/** A sprite stands on the middle of its prop's lower edge, so a tall one is drawn over the rows behind it. */
function hidesMiddleOf(tile, { x, y, width, height }, name) {
  const sprite = art.sprite(name);
  const across = (tile.x + 0.5 - x - width / 2) * TILE + (sprite.width >> 1);
  const down = (tile.y + 0.5 - y - height) * TILE + sprite.height;
  const isWithin = across >= 0 && across < sprite.width && down >= 0 && down < sprite.height;
  return isWithin && sprite.pixels[down * sprite.width + across] !== 0;
}

describe.each(interiors)('the tactile paving of $name', ({ layout }) => {
  const props = layout.props.filter(({ prop }) => !mayCross(prop));
  const spell = ({ prop, x, y }) => `${prop} at ${x},${y}`;

  it('is hidden by no prop', () => {
    const paving = tilesOfKind(layout, 'tactile');
    const hides = (placed) =>
      catalogue.props[placed.prop].sprites.some((name) => paving.some((tile) => hidesMiddleOf(tile, placed, name)));
    expect(props.filter(hides).map(spell)).toEqual([]);
  });

  it('is cut in two by no prop', () => {
    const isPaved = (x, y) => tileAt(layout, { x, y }) === 'tactile';
    const cuts = ({ x, y, width, height }) =>
      Array.from({ length: height }, (_, row) => isPaved(x - 1, y + row) && isPaved(x + width, y + row)).includes(
        true,
      ) ||
      Array.from({ length: width }, (_, col) => isPaved(x + col, y - 1) && isPaved(x + col, y + height)).includes(true);
    expect(props.filter(cuts).map(spell)).toEqual([]);
  });
});
