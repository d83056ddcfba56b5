import type { Point, Rect, Size } from '../base/grid';
import type { StationId } from '../network/types';
import { cellsOf, type Link, type MapPlan, type Place } from './routeMapPlan';

export interface LabelWish {
  readonly place: Place;
  /** The sizes that it can be written in, the best first. */
  readonly sizes: readonly Size[];
  /** Shown even where it must cover other stations. */
  readonly insists: boolean;
  /** How many cells of track it may hide. */
  readonly mayHide: number;
}

/** All in screen pixels from cell 0,0. */
export interface Surroundings {
  /** No name covers these. */
  readonly figures?: readonly Rect[];
  /** Only a name that insists covers these. */
  readonly landmarks?: readonly Rect[];
  readonly route?: readonly Link[];
  /** A map that cannot be panned keeps its names inside this. */
  readonly within?: Rect | undefined;
  /** The window's edges or tools lie just beyond the names that insist, so they should turn towards each other. */
  readonly leansIn?: boolean;
}

export interface Label extends Rect {
  readonly station: StationId;
  /** An index into the wish's sizes. */
  readonly size: number;
}

/** The width of a line in the map's own pixels. */
export function lineWidth(zoom: number): number {
  return zoom <= 2 ? 1 : zoom <= 8 ? 2 : zoom <= 16 ? 3 : 5;
}

/** The radius of a station's dot in the map's own pixels; 0 where it is too small to draw. */
export function dotRadius({ lines, lanes }: Place, zoom: number): number {
  if (zoom <= 4) return lines.length > 1 ? zoom / 2 : 0;
  const width = lineWidth(zoom);
  if (lines.length === 1) return zoom <= 8 ? 2 : width + 1;
  return Math.max(width + (zoom <= 6 ? 1 : 2), Math.ceil((lanes * (width + 1)) / 2) + 1) + Number(lines.length > 3);
}

const GAP = 2;
const COVERED_STATION_COST = 4;
const COVERED_ROUTE_COST = 20;
const OVERHANG_COST = 10;
const COVERED_LABEL_COST = 1000;

function overlaps(a: Rect, b: Rect): boolean {
  return (
    a.x < b.x + b.width + GAP && b.x < a.x + a.width + GAP && a.y < b.y + b.height + GAP && b.y < a.y + a.height + GAP
  );
}

function spotsAround({ x, y }: Point, reach: number, { width, height }: Size): Rect[] {
  const corner = Math.ceil(reach * 0.75);
  const corners: readonly (readonly [number, number])[] = [
    [reach, -height / 2],
    [-reach - width, -height / 2],
    [-width / 2, -reach - height],
    [-width / 2, reach],
    [corner, -corner - height],
    [corner, corner],
    [-corner - width, -corner - height],
    [-corner - width, corner],
    [-corner, -reach - height],
    [corner - width, -reach - height],
    [-corner, reach],
    [corner - width, reach],
  ];
  return corners.map(([across, down]) => ({ x: Math.round(x + across), y: Math.round(y + down), width, height }));
}

function trackOf(links: readonly Link[]): ReadonlySet<string> {
  return new Set(links.flatMap(({ pieces }) => pieces.flatMap(cellsOf)).map(({ x, y }) => `${x},${y}`));
}

function isInside(box: Rect, { x, y, width, height }: Rect): boolean {
  return box.x >= x && box.y >= y && box.x + box.width <= x + width && box.y + box.height <= y + height;
}

/**
 * Gives each name in turn the free spot by its station that hides the least track, and leaves out those that find none.
 * Spots are in screen pixels from cell 0,0, and so stay put as the map is panned.
 */
export function placeLabels(
  plan: MapPlan,
  zoom: number,
  wishes: readonly LabelWish[],
  { figures = [], landmarks = [], route = [], within, leansIn = false }: Surroundings = {},
): Label[] {
  const [track, routeTrack] = [trackOf(plan.links), trackOf(route)];
  const dotOf = (place: Place): Rect => {
    const radius = 2 * dotRadius(place, zoom) - GAP;
    return { x: place.at.x * zoom - radius, y: place.at.y * zoom - radius, width: 2 * radius, height: 2 * radius };
  };
  const dots = [...[...plan.places.values()].filter((place) => dotRadius(place, zoom) > 0).map(dotOf), ...landmarks];
  const vital = [...wishes.filter(({ insists }) => insists).map(({ place }) => dotOf(place)), ...figures];
  const labels: Label[] = [];

  const [west, east] = [Math.min(...vital.map(({ x }) => x)), Math.max(...vital.map(({ x, width }) => x + width))];
  const overhang = ({ x, width }: Rect): number =>
    east - west > 2 * width ? Math.max(0, west - x, x + width - east) : 0;

  const under = ({ x, y, width, height }: Rect, taken: ReadonlySet<string>): number => {
    let cells = 0;
    for (let across = Math.ceil(x / zoom); across * zoom <= x + width; across++) {
      for (let down = Math.ceil(y / zoom); down * zoom <= y + height; down++)
        cells += Number(taken.has(`${across},${down}`));
    }
    return cells;
  };
  const costOf = (spot: Rect, { insists, mayHide }: LabelWish): number => {
    const count = (boxes: readonly Rect[]): number => boxes.filter((box) => overlaps(spot, box)).length;
    const clashes = count(labels) + count(vital) + Number(within !== undefined && !isInside(spot, within));
    if (!insists && (clashes > 0 || count(dots) > 0)) return Infinity;
    const [hidden, hiddenRoute] = [under(spot, track), under(spot, routeTrack)];
    if (!insists && (hidden > mayHide || hiddenRoute > 0)) return Infinity;
    return (
      clashes * COVERED_LABEL_COST +
      count(dots) * COVERED_STATION_COST +
      hiddenRoute * COVERED_ROUTE_COST +
      hidden +
      (insists && leansIn ? overhang(spot) * OVERHANG_COST : 0)
    );
  };

  for (const wish of wishes) {
    const { place, sizes, insists } = wish;
    const at = { x: place.at.x * zoom, y: place.at.y * zoom };
    const reach = 2 * dotRadius(place, zoom) + (insists ? 10 : 4);
    for (const [size, box] of sizes.entries()) {
      const [best] = spotsAround(at, reach, box)
        .map((spot) => ({ spot, cost: costOf(spot, wish) }))
        .filter(({ cost }) => cost < Infinity)
        .sort((a, b) => a.cost - b.cost);
      if (!best) continue;
      labels.push({ ...best.spot, station: place.station, size });
      break;
    }
  }
  return labels;
}
