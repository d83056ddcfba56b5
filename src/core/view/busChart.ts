import { sayOnBus } from '../bus/sayOnBus';
import type { Journey } from '../journey/state';
import { say } from '../language/phrases';
import type { StationId } from '../network/types';
import { lineBadge, type Badge } from './badges';
import { viewText, type TextView } from './text';

interface ChartStop {
  readonly id: StationId;
  readonly ja: string;
  /** Stops that the chart leaves out lie before it. */
  readonly isFarOn: boolean;
}

export interface CourseView {
  readonly id: string;
  readonly badge: Badge;
  /** Its route, and where it is bound. */
  readonly heading: TextView;
  readonly stops: readonly ChartStop[];
}

/** The bus company's route map. The goal is not marked on it: finding the name is the player's part. */
export function viewBusChart({ itinerary: { world, level }, scene }: Journey): CourseView[] {
  const jaOf = (id: StationId): string => world.network.stations.get(id)!.ja;
  return (level?.bus?.routes ?? []).flatMap(({ id: line, name, courses }) =>
    courses.map(({ id, stops, goesOnTo }): CourseView => {
      const terminus = jaOf(goesOnTo ?? stops.at(-1)!);
      const heading = `${say(world.lexicon, 'busRoute', [name[0]])} ${say(world.lexicon, 'boundFor', [terminus])}`;
      return {
        id,
        badge: lineBadge(world, line),
        heading: viewText(world, scene.knowledge, heading),
        stops: [...stops, ...(goesOnTo ? [goesOnTo] : [])].map((stop) => ({
          id: stop,
          ja: jaOf(stop),
          isFarOn: stop === goesOnTo,
        })),
      };
    }),
  );
}

export interface MisreadView {
  /** The display that the party got off by, if it got off. */
  readonly taken: TextView | undefined;
  /** The one to press the button at. */
  readonly wanted: TextView;
}

/** For a journey that was lost by getting off at the wrong stop, or not at all. */
export function viewMisreadStop({ itinerary: { world, to }, outcome, scene }: Journey): MisreadView | undefined {
  if (outcome?.kind !== 'lost' || !['wrongStop', 'missedStop'].includes(outcome.reason)) return undefined;
  const nextIs = (stop: StationId): TextView =>
    viewText(world, scene.knowledge, sayOnBus(world, 'nextIs', [stop]), { explained: true });
  return { taken: outcome.reason === 'wrongStop' ? nextIs(outcome.wentTo!) : undefined, wanted: nextIs(to) };
}
