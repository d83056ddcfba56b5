import { expect, it } from 'vitest';
import { catalogue as world } from '../../../tests/support/catalogue';
import { readArt } from '../../tools/art/readArt';
import { buildLayout } from '../level/buildLayout';
import { variantsOf, varyPlan } from '../level/variants';
import { doorPieces } from './doors';
import { meet } from './pixels';
import { buildScenery } from './scenery';

const art = readArt();
const plans = world.levels.flatMap(({ id, legs }) => legs.filter((leg) => leg.shortcuts).map((leg) => [id, leg]));

it.each(plans)('no sign hides the open door in %s, or its plate', (_, plan) => {
  const worn = plan.shortcuts.map(({ item }) => item);
  for (const variant of variantsOf(plan).filter(({ swapped, start }) => swapped + start === 0)) {
    const stage = { art, world, layout: buildLayout(world, varyPlan(plan, variant), worn).layout, timetables: [] };
    const { signs } = buildScenery(stage);
    for (const { bounds } of doorPieces(stage)) expect(signs.filter((sign) => meet(sign, bounds))).toEqual([]);
  }
});
