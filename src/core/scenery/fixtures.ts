import { DIRECTIONS, inRect, neighbour, type Point, type Rect } from '../base/grid';
import { chunksOf } from '../language/phrases';
import { signAt, tileAt, type Facility, type Platform } from '../level/layout';
import { isWalkable } from '../level/tiles';
import { stationBadge } from '../view/badges';
import { textWidth } from './painter';
import { namePanel, textPanel } from './panels';
import { anyOf, FLAT, standing, type Piece, type Stage } from './piece';
import { bottomOf, cellsUnder, grown, pixelsOf, pointsIn, rect, rightOf, TILE } from './pixels';
import { wallPartAt } from './wallShape';

const NAME_BOARD_EVERY = 12;
/** The cabinet of an east-west gate is this much longer than its tile, at each end. */
const CABINET_OVERHANG = 6;
/** How high a prop holds the station's name board. */
const BOARD_LEGS = 10;
const SOLD_OUT = '売切';

/** A flag on a pole (のぼり), lettered downward, at the kiosk's east side. */
function banner({ art }: Stage, kiosk: Rect, word: string, leadsTo: Point): Piece {
  const flag = standing(art, 'bargain_banner', { x: rightOf(kiosk) + 6, y: bottomOf(kiosk) + 2 });
  const paint: Piece['paint'] = (painter, moment) => {
    flag.paint(painter, moment);
    Array.from(word).forEach((character, i) =>
      painter.text(character, flag.bounds.x + 4, flag.bounds.y + 6 + 12 * i, 12, 'ink'),
    );
  };
  return { ...flag, paint, leadsTo };
}

function facility(stage: Stage, { kind, at, closed }: Facility): Piece[] {
  const { art, layout } = stage;
  const [name = '', remark] = chunksOf(signAt(layout, at)?.rows[0]?.ja ?? '');
  const { x, y } = pixelsOf(at);
  const body = standing(art, kind, { x: x + TILE / 2, y: y + (kind === 'kiosk' ? 3 : 0) });
  const size = textWidth(art, name, 12) <= body.bounds.width - 8 ? 12 : 10;
  const left = x + TILE / 2 - (textWidth(art, name, size) >> 1);
  const placard = remark && closed ? textPanel(stage, [{ ja: remark }], 'notice') : undefined;
  const paint: Piece['paint'] = (painter, moment) => {
    body.paint(painter, moment);
    painter.text(name, left, body.bounds.y + (size === 12 ? 2 : 4), size, 'white');
    placard?.paint(painter, x + TILE / 2 - (placard.width >> 1), y - placard.height - 1, moment);
  };
  return [{ ...body, paint, leadsTo: at }, ...(remark && !closed ? [banner(stage, body.bounds, remark, at)] : [])];
}

/** An attendant cannot be stood on, so a tap leads to a tile beside them. */
function attendant({ art, layout }: Stage, at: Point): Piece {
  const { x, y } = pixelsOf(at);
  const facing = (['down', ...DIRECTIONS] as const).find((way) => isWalkable(tileAt(layout, neighbour(at, way))));
  const isCabinet = (way: 'left' | 'right'): boolean => {
    const beside = neighbour(at, way);
    const isByGate = (['up', 'down'] as const).some((to) => tileAt(layout, neighbour(beside, to)) === 'gate');
    return isByGate && tileAt(layout, beside) === 'fence';
  };
  const aside = CABINET_OVERHANG * (Number(isCabinet('left')) - Number(isCabinet('right')));
  const figure = standing(art, `attendant_${facing ?? 'down'}_0`, { x: x + TILE / 2 + aside, y: y + TILE - 2 });
  return facing ? { ...figure, leadsTo: neighbour(at, facing) } : figure;
}

export function fixturePieces(stage: Stage): Piece[] {
  const { facilities, attendants } = stage.layout;
  return [...facilities.flatMap((each) => facility(stage, each)), ...attendants.map((at) => attendant(stage, at))];
}

/** The station's name board on a line, or else on its first. A faulty level may name no station. */
function boardOf({ art, world, layout }: Stage, line: string | undefined): ReturnType<typeof namePanel> | undefined {
  const station = world.network.stations.get(layout.plan.station);
  if (!station || line === undefined || !world.network.lines.has(line)) return undefined;
  return namePanel(art, { ja: station.ja, ...stationBadge(world, station.id, [line]) });
}

/** No drinks machine has anything to sell. Its lamps are red, and spell it out for a leader who comes near. */
function soldOut(machine: Piece, tiles: Rect): Piece {
  const { x, y, width } = machine.bounds;
  const paint: Piece['paint'] = (painter, moment) => {
    machine.paint(painter, moment);
    const [leader] = moment.party;
    if (!leader || leader.y < tiles.y || !inRect(grown(tiles, 1, 2), leader)) return;
    painter.fill('ink', x, y + 1, width, 13);
    painter.text(SOLD_OUT, x + 1, y + 3, 10, 'red');
  };
  return { ...machine, paint };
}

export function propPieces(stage: Stage): Piece[] {
  const { art, world, layout } = stage;
  return layout.props.map((placed) => {
    const { sprites, flat } = world.props[placed.prop]!;
    const { x, y, width, height } = pixelsOf(placed);
    const name = anyOf(sprites, 'prop', placed.x, placed.y);
    const piece = standing(art, name, { x: x + width / 2, y: y + height - 1 });
    const board = placed.prop.endsWith('NameBoard') && boardOf(stage, layout.plan.platforms[0]?.line);
    if (board) {
      const paint: Piece['paint'] = (painter, moment) => {
        piece.paint(painter, moment);
        board.paint(painter, x + ((width - board.width) >> 1), y + height - BOARD_LEGS - board.height);
      };
      return { ...piece, paint };
    }
    if (placed.prop === 'vendingMachine') return soldOut(piece, placed);
    return flat ? { bounds: piece.bounds, depth: FLAT, paint: piece.paint } : piece;
  });
}

function hasHighFace({ layout }: Stage, tiles: Rect): boolean {
  return pointsIn(tiles).every(({ x, y }) => wallPartAt(layout, x, y) === 'lowerFace');
}

/** The station's name, along the wall behind a track. */
export function nameBoards(stage: Stage, { plan, rails, side }: Platform): Piece[] {
  const panel = boardOf(stage, plan.line);
  if (!panel || plan.isBay || side !== 'up') return [];
  const room = Math.floor((rails.width * TILE) / (panel.width + TILE));
  const count = Math.max(1, Math.min(room, Math.round(rails.width / NAME_BOARD_EVERY)));
  return Array.from({ length: count }, (_, i) => (rails.x + (rails.width * (i + 0.5)) / count) * TILE)
    .map((middle) => rect(Math.round(middle - panel.width / 2), rails.y * TILE - 28, panel.width, panel.height))
    .filter((box) => hasHighFace(stage, { ...cellsUnder(box), y: rails.y - 1, height: 1 }))
    .map((bounds) => ({ bounds, depth: FLAT, paint: (painter) => panel.paint(painter, bounds.x, bounds.y) }));
}
