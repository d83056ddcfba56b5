import { within, type Fault } from '../base/fault';
import { yen } from '../base/units';
import { buildService } from './buildService';
import { checkFiles } from './checkFiles';
import type { NetworkFiles } from './schema';
import {
  DAY_KINDS,
  type Line,
  type Network,
  type Operator,
  type Service,
  type ServiceId,
  type Station,
  type StationId,
} from './types';

/** Joins the files, which have passed their schemas. A network that comes with faults is not fit for play. */
export function buildNetwork(files: NetworkFiles): { network: Network; faults: Fault[] } {
  const faults = checkFiles(files);
  const lines = byId(files.lines, (id, entry) => ({
    ...toLine(id, entry),
    shape: files.operators[entry.operator]?.badge,
  }));
  const services = new Map<ServiceId, Service>();
  for (const [id, entry] of Object.entries(files.services)) {
    const built = buildService(id, entry, lines, files.routing.stopMinutes);
    if (built.service) services.set(id, built.service);
    faults.push(...within(['services', id], built.faults));
  }
  const network: Network = {
    stations: byId(files.stations, toStation),
    lines,
    operators: byId(files.operators, toOperator),
    walks: toWalks(files.walks),
    services,
    liveries: Object.values(files.liveries),
    routing: files.routing,
  };
  // One broken service would leave a whole line unserved and bury its own fault.
  return { network, faults: faults.length > 0 ? faults : unservedStations(network) };
}

function byId<Entry, Thing>(
  table: Record<string, Entry>,
  make: (id: string, entry: Entry) => Thing,
): Map<string, Thing> {
  return new Map(Object.entries(table).map(([id, entry]) => [id, make(id, entry)]));
}

function toStation(id: string, [ja, kana, romaji, x, y, ...aliases]: NetworkFiles['stations'][string]): Station {
  return { id, ja, kana, romaji, position: { x, y }, aliases };
}

function toLine(id: string, { lapKm, signs = {}, stops, ...rest }: NetworkFiles['lines'][string]): Line {
  return {
    id,
    ...rest,
    signs,
    loop: lapKm !== undefined,
    km: lapKm ?? stops.at(-1)![2],
    stops: stops.map(([number, station, km]) => ({ station, number, km })),
  };
}

function toOperator(id: string, entry: NetworkFiles['operators'][string]): Operator {
  const { fares, extras = {}, discounts = {}, ...names } = entry;
  return { id, ...names, extras, discounts, fares: fares.map(([km, amount]) => ({ km, yen: yen(amount) })) };
}

function toWalks(rows: NetworkFiles['walks']): Network['walks'] {
  const walks = new Map<StationId, { to: StationId; minutes: number }[]>();
  for (const [one, other, minutes] of rows) {
    walks.set(one, [...(walks.get(one) ?? []), { to: other, minutes }]);
    walks.set(other, [...(walks.get(other) ?? []), { to: one, minutes }]);
  }
  return walks;
}

function unservedStations({ stations, services }: Network): Fault[] {
  return DAY_KINDS.flatMap((day) => {
    const unserved = new Set(stations.keys());
    for (const { hops, passes } of services.values()) {
      unserved.delete(hops[0]!.from.station);
      for (const { to } of hops) if (!passes[day].has(to.station)) unserved.delete(to.station);
    }
    return [...unserved].map((id) => ({ path: ['stations', id], cause: `No train calls here on a ${day}.` }));
  });
}
