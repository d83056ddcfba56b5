import lines from '../../../resources/data/network/lines.json';
import liveries from '../../../resources/data/network/liveries.json';
import operators from '../../../resources/data/network/operators.json';
import routing from '../../../resources/data/network/routing.json';
import services from '../../../resources/data/network/services.json';
import stations from '../../../resources/data/network/stations.json';
import walks from '../../../resources/data/network/walks.json';
import { buildNetwork } from './buildNetwork';
import { NETWORK_SCHEMAS, type NetworkFiles } from './schema';
import type { Network } from './types';

/** The game's own files and the network built from them, for tests. */
export const files: NetworkFiles = {
  stations: NETWORK_SCHEMAS.stations.parse(stations),
  lines: NETWORK_SCHEMAS.lines.parse(lines),
  services: NETWORK_SCHEMAS.services.parse(services),
  operators: NETWORK_SCHEMAS.operators.parse(operators),
  liveries: NETWORK_SCHEMAS.liveries.parse(liveries),
  walks: NETWORK_SCHEMAS.walks.parse(walks),
  routing: NETWORK_SCHEMAS.routing.parse(routing),
};

export const network: Network = buildNetwork(files).network;
