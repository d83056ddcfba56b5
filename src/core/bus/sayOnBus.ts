import type { World } from '../level/catalogue';
import { sayStations } from '../level/trains';

/** A train spells "next" out in kana, and a bus does not. */
export function sayOnBus(world: World, key: string, stations: readonly string[]): string {
  const ja = sayStations(world, key, stations);
  return key === 'nextIs' ? ja.replace('つぎ', '次') : ja;
}
