import { secondsOf } from '../base/units';
import { busMessage, isLampLit, isOnBus, type BusRide } from '../bus/busRide';
import { sayOnBus } from '../bus/sayOnBus';
import type { Ride } from '../journey/ride';
import type { Itinerary } from '../journey/state';
import { say } from '../language/phrases';
import type { World } from '../level/catalogue';
import { sayTrain } from '../level/trains';
import { stopOf } from '../minigames/rightStop/trainRide';
import { lineBadge, lineEntry, stationEntry } from './badges';
import { viewRide } from './ride';
import type { RideView } from './rideDisplay';
import { viewText, type TextView } from './text';

/** The display over the driver. It has no English line. */
function viewBusRide(world: World, ride: Ride & BusRide): RideView {
  const { line, station } = stopOf(ride);
  const { parts } = busMessage(ride);
  const read = (ja: string): TextView => viewText(world, ride.knowledge, ja);
  return {
    line: lineEntry(world, line),
    badge: lineBadge(world, line),
    train: read(sayTrain({ ...ride.train, remark: '' })),
    announcement: read(parts.map(({ key, stations }) => sayOnBus(world, key, stations)).join(' ')),
    stop: undefined,
    ahead: undefined,
    doorsCloseIn: ride.phase === 'stopped' ? Math.ceil(secondsOf(ride.until - ride.tick)) : undefined,
    isCrowded: false,
    gettingOff: ride.gettingOff,
    offersSeats: false,
    game: undefined,
    bus: {
      kana: parts.length === 1 ? stationEntry(world, station).kana : undefined,
      lamp: read(say(world.lexicon, 'stopRequested')),
      isLit: isLampLit(ride),
      isRequested: ride.bus.isRequested,
    },
  };
}

/** The display in whatever the party rides. */
export function viewAboard(itinerary: Itinerary, ride: Ride): RideView {
  return isOnBus(ride) ? viewBusRide(itinerary.world, ride) : viewRide(itinerary, ride);
}
