import type { Size } from '../../core/base/grid';
import type { RouteMapView } from '../../core/view/routeMap';
import { frame, type Camera } from '../../core/view/routeMapCamera';
import type { MapPlan } from '../../core/view/routeMapPlan';
import { HUB_LINES } from './nameplates';

/** Further out than this, hardly a station is named. */
const NAMED_ZOOM = 6;
/** From here in, the lines of the city's middle can be told apart. */
const LEGIBLE_ZOOM = 8;
const NARROW_BELOW = 560;
/** What the tabs above and the hint below hide of a map that can be moved. */
const CONTROLS_HEIGHT = 100;
/** How much of the window's width the view leans from the party towards the goal. */
const LEAN = 0.15;

/** Frames a view's flags and routes. With none, it shows the middle of the city. */
export function frameView({ places }: MapPlan, { flags, route, astray }: RouteMapView, size: Size): Camera {
  const shown = [...flags, ...route, ...astray].map(({ station }) => places.get(station)!.at);
  if (shown.length > 0) return frame(shown, size);
  const hubs = [...places.values()].filter(({ lines }) => lines.length >= HUB_LINES).map(({ at }) => at);
  const { zoom, centre } = frame(hubs, size);
  return { zoom: Math.max(zoom, LEGIBLE_ZOOM), centre };
}

/** Where a map that can be moved opens: on the whole trip, or on the party if a narrow window makes that illegible. */
export function openingView(plan: MapPlan, view: RouteMapView, size: Size): Camera {
  const whole = frameView(plan, view, { ...size, height: size.height - CONTROLS_HEIGHT });
  const party = view.flags.find(({ flag }) => flag !== 'goal');
  if (!party || whole.zoom >= NAMED_ZOOM || size.width >= NARROW_BELOW) return whole;
  const { x, y } = plan.places.get(party.station)!.at;
  const reach = (size.width * LEAN) / LEGIBLE_ZOOM;
  const lean = (from: number, to: number): number => Math.max(from - reach, Math.min(from + reach, to));
  return { zoom: LEGIBLE_ZOOM, centre: { x: lean(x, whole.centre.x), y: lean(y, whole.centre.y) } };
}
