import { useCallback, useMemo, type ReactNode } from 'react';
import type { Size } from '../../core/base/grid';
import type { LineId, StationId } from '../../core/network/types';
import type { RouteMapView } from '../../core/view/routeMap';
import { originOf, type Camera } from '../../core/view/routeMapCamera';
import { dotRadius } from '../../core/view/routeMapLabels';
import { linksAlong, type Trace } from '../../core/view/routeMapPlan';

import { Sprite } from '../kit/Sprite';
import { useGame } from '../stores';
import { drawLand } from './drawLand';
import { drawNetwork } from './drawNetwork';
import { MapNames } from './MapNames';
import styles from './MapPicture.module.css';
import { landmarkBoxes, MapScenery } from './MapScenery';
import { PixelCanvas } from './PixelCanvas';
import { fillDisc, paletteOf, PIXEL, type Brush } from './pixels';
import { useMapPlan } from './useMapPlan';

interface Props {
  readonly view: RouteMapView;
  readonly camera: Camera;
  readonly size: Size;
  /** Stands out in place of the view's route. */
  readonly line?: LineId | undefined;
  readonly picked?: StationId | undefined;
  /** It cannot be panned, so names keep inside it. */
  readonly isFixed?: boolean;
}

const RING_COLOURS = { goal: 'yellow', start: 'blue', here: 'red', next: 'red', wentTo: 'red', picked: 'blue' };
const COMPACT_BELOW: Size = { width: 560, height: 420 };
/** As a share of the window's width. */
const WIDEST_NAME = 0.45;
const LEADER: Size = { width: 32, height: 48 };

/** Where a route changes lines. */
function changesOn(route: Trace): StationId[] {
  return route.filter(({ line }, i) => i > 0 && line !== (route[i + 1] ?? { line }).line).map(({ station }) => station);
}

/** One view of the network, filling its positioned parent. It is for the eyes only. */
export function MapPicture({ view, camera, size, line, picked, isFixed = false }: Props): ReactNode {
  const network = useGame(({ catalogue }) => catalogue.network);
  const plan = useMapPlan();
  const { zoom } = camera;
  const { x, y } = originOf(camera, size);
  const projection = useMemo(() => ({ origin: { x: x / PIXEL, y: y / PIXEL }, scale: zoom / PIXEL }), [x, y, zoom]);
  const { emphasis, stressed, pinned } = useMemo(() => {
    const links = line ? plan.links.filter((link) => link.line === line) : linksAlong(plan, view.route);
    const astray = linksAlong(plan, view.astray);
    return {
      emphasis: { links, astray },
      stressed: new Set([...links, ...astray].flatMap(({ ends }) => ends)),
      pinned: new Set([...(picked ? [picked] : []), ...(line ? [] : changesOn(view.route))]),
    };
  }, [plan, view, line, picked]);

  const paintLand = useCallback((brush: Brush) => drawLand(brush, plan.data, projection), [plan, projection]);
  const paintNetwork = useCallback(
    (brush: Brush) => {
      const colour = paletteOf(brush.canvas);
      drawNetwork(brush, network, plan, projection, emphasis);
      for (const { station, flag } of [
        ...(picked ? [{ station: picked, flag: 'picked' } as const] : []),
        ...view.flags,
      ]) {
        const place = plan.places.get(station)!;
        const at = { x: (x + place.at.x * zoom) / PIXEL, y: (y + place.at.y * zoom) / PIXEL };
        const radius = Math.max(2, dotRadius(place, zoom));
        fillDisc(brush, at, radius + 3, colour('ink'));
        fillDisc(brush, at, radius + 2, colour(RING_COLOURS[flag]));
        fillDisc(brush, at, radius, colour('ink'));
        fillDisc(brush, at, radius - 1, colour('white'));
      }
    },
    [network, plan, projection, emphasis, view, picked, x, y, zoom],
  );

  const { width, height } = size;
  const [left, top] = isFixed ? [-x, -y] : [];
  const { leader, surroundings } = useMemo(() => {
    const standing = view.flags.find(({ flag }) => flag === 'here' || flag === 'wentTo');
    const place = standing && plan.places.get(standing.station)!;
    const figure = place && {
      x: place.at.x * zoom - LEADER.width / 2,
      y: place.at.y * zoom - LEADER.height,
      ...LEADER,
    };
    return {
      leader: figure,
      surroundings: {
        // Without its margins, so that a name can stand beside the figure where the edge leaves no room under it.
        figures: figure
          ? [isFixed ? { ...figure, x: figure.x + figure.width / 4, width: figure.width / 2 } : figure]
          : [],
        landmarks: landmarkBoxes(plan, zoom),
        route: [...emphasis.links, ...emphasis.astray],
        leansIn: !isFixed,
        within: left === undefined || top === undefined ? undefined : { x: left, y: top, width, height },
      },
    };
  }, [plan, view, zoom, emphasis, isFixed, left, top, width, height]);

  return (
    <div className={styles.picture} data-pans={isFixed ? undefined : ''} aria-hidden>
      <PixelCanvas size={size} paint={paintLand} />
      <MapScenery zoom={zoom} area={{ x: -x, y: -y, width, height }} />
      <PixelCanvas size={size} paint={paintNetwork} />
      <div className={styles.names} style={{ translate: `${x}px ${y}px` }}>
        <MapNames
          view={view}
          zoom={zoom}
          stressed={stressed}
          pinned={pinned}
          surroundings={surroundings}
          widest={width * WIDEST_NAME}
          isCompact={width < COMPACT_BELOW.width || height < COMPACT_BELOW.height}
        />
        {leader && <Sprite name="player_down_0" className={styles.leader} style={{ left: leader.x, top: leader.y }} />}
      </div>
    </div>
  );
}
