import type { Rules } from '../base/rules';
import type { World } from '../level/catalogue';
import type { Loadout } from '../stats/loadout';
import { tuneRules } from '../stats/modifiers';
import type { Modifier } from '../stats/schema';
import type { Profile } from './profile';
import { wornBy } from './wardrobe';

function modifiersOf(
  perks: Readonly<Record<string, { readonly modifiers: readonly Modifier[] }>>,
  ids: readonly string[],
): Modifier[] {
  return [...new Set(ids)].flatMap((id) => (Object.hasOwn(perks, id) ? perks[id]!.modifiers : []));
}

export function loadoutOf(world: World, profile: Profile): Loadout {
  const worn = wornBy(world, profile);
  const debuffs = profile.debuffs.map(({ id }) => id);
  return {
    modifiers: [
      ...modifiersOf(world.skills, profile.skills),
      ...modifiersOf(world.items, worn),
      ...modifiersOf(world.debuffs, debuffs),
    ],
    worn,
  };
}

/** The rules as the player's skills, items and debuffs make them. */
export function rulesFor(world: World, profile: Profile): Rules {
  return tuneRules(world.rules, world.stats, loadoutOf(world, profile).modifiers);
}
