import type { Journey } from '../journey/state';
import { keepsReadingBonus } from '../score/score';
import { platformSignId, readableHere } from '../station/signs';
import { timetableHere } from '../station/state';
import { viewDepartures, type DepartureView } from './departures';
import { viewPlace, type PlaceView } from './errands';
import { fadeText } from './fade';
import { viewMachine, type AtMachineView } from './machine';
import type { RideView } from './rideDisplay';
import { viewSign, type SignView } from './sign';
import type { TextView } from './text';

/** The Japanese that stands before the party. Each is empty or undefined in a scene that it does not belong to. */
export interface Readables {
  readonly departures: readonly DepartureView[];
  readonly sign: SignView | undefined;
  readonly machine: AtMachineView | undefined;
  readonly place: PlaceView | undefined;
  readonly ride: RideView | undefined;
  /** There where some help has faded: whether a peek would cost the reading bonus, or that one is showing. */
  readonly peek?: 'costs' | 'free' | 'showing';
}

/** What a peek is good for: one sign, platform or page of a machine, or one ride. */
export function spotOf({ scene }: Journey): string | undefined {
  if (scene.kind === 'ride') return 'ride';
  const timetable = timetableHere(scene);
  return readableHere(scene)?.id ?? (timetable && platformSignId(timetable));
}

function withAllHelp({ itinerary, scene }: Journey): Readables {
  if (scene.kind === 'ride')
    return {
      departures: [],
      sign: undefined,
      machine: undefined,
      place: undefined,
      ride: itinerary.riding!.view(itinerary, scene),
    };
  const [machine, place] = [viewMachine(scene), viewPlace(scene)];
  const sign = machine || place ? undefined : viewSign(itinerary, scene);
  return { departures: viewDepartures(itinerary, scene), sign, machine, place, ride: undefined };
}

function eachText(whole: Readables, change: <Text extends TextView>(text: Text) => Text): Readables {
  const { departures, sign, machine, ride } = whole;
  return {
    ...whole,
    // The board shows no help under each word, only an English line, which goes by the type's.
    departures: departures.map((row) => {
      const { translation } = change({ ...row.type, tokens: [] });
      return { ...row, type: { ...row.type, translation } };
    }),
    sign: sign && { ...sign, rows: sign.rows.map(change) },
    machine: machine && {
      ...machine,
      texts: Object.fromEntries(Object.entries(machine.texts).map(([ja, text]) => [ja, change(text)])),
    },
    // A game in the carriage takes the display's place.
    ride:
      !ride || ride.game
        ? ride
        : {
            ...ride,
            train: change(ride.train),
            announcement: change(ride.announcement),
            ahead: ride.ahead?.map((stop) => ({ ...stop, name: change(stop.name) })),
          },
  };
}

export function viewReadables(journey: Journey): Readables {
  const { itinerary, scene } = journey;
  const { faded, world, difficulty } = itinerary;
  const whole = withAllHelp(journey);
  if (!faded) return whole;
  const thinned: TextView[] = [];
  const shown = eachText(whole, (text) => {
    const left = fadeText(faded, text);
    if (left !== text) thinned.push(text);
    return left;
  });
  if (thinned.length === 0) return whole;
  if (scene.peekedAt === spotOf(journey)) return { ...whole, peek: 'showing' };
  return { ...shown, peek: keepsReadingBonus(world.rules, scene.tally, difficulty) ? 'costs' : 'free' };
}
