import { BUS_OPERATOR } from '../bus/busRoutes';
import type { Entry } from '../language/types';
import type { World } from '../level/catalogue';
import type { Line, LineId, StationId } from '../network/types';

/** A line's mark: its letters, and a station's number under them. */
export interface Badge {
  readonly code: string;
  readonly number: string;
  readonly colour: string;
  /** A bus route's number is one word, on a plate. */
  readonly shape?: Line['shape'] | 'plate';
}

export function stationEntry({ network, lexicon }: World, id: StationId): Entry {
  return lexicon.bySpelling.get(network.stations.get(id)!.ja)!;
}

export function lineEntry({ network, lexicon }: World, id: LineId): Entry {
  return lexicon.bySpelling.get(network.lines.get(id)!.ja)!;
}

export function lineBadge({ network }: World, id: LineId): Badge {
  const { code, colour, shape } = network.lines.get(id)!;
  return { code, number: '', colour, shape };
}

/** A station's number on the first of the given lines that calls there, or else on its first line. */
export function stationBadge({ network }: World, station: StationId, preferred: readonly LineId[] = []): Badge {
  const lines = [...preferred.map((id) => network.lines.get(id)!), ...network.lines.values()];
  const line = lines.find(({ stops }) => stops.some((stop) => stop.station === station))!;
  const [, code = '', number = ''] =
    /^(\D*)(.*)$/.exec(line.stops.find((stop) => stop.station === station)!.number) ?? [];
  return { code, number, colour: line.colour, shape: line.operator === BUS_OPERATOR ? 'plate' : line.shape };
}
