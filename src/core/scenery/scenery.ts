import type { Rect } from '../base/grid';
import { blankBitmap, type Bitmap } from './art';
import { bayPieces } from './buses';
import { carMarks } from './carMarks';
import { doorPieces } from './doors';
import { exitScenery } from './exits';
import { fixturePieces, nameBoards, propPieces } from './fixtures';
import { flightPieces } from './flights';
import { gatePieces } from './gates';
import { paintGround } from './ground';
import { machinePieces } from './machines';
import { createPainter, type Painter } from './painter';
import { FLAT, STILL, type Moment, type Piece, type Stage } from './piece';
import { cellsUnder, grown, meet, pixelsOf, pointsIn, TILE } from './pixels';
import { errandPieces } from './places';
import { seenThrough } from './seeThrough';
import { signPieces } from './signs';
import { streetsOn } from './streets';
import { portalPieces } from './trains';
import { walkwayPieces } from './walkways';
import { wallDecor } from './wallDecor';
import { overhangsIn } from './walls';

/** All of a station that stays where it is. */
export interface Scenery {
  readonly stage: Stage;
  readonly pieces: readonly Piece[];
  /** The posters that may be covered by screens. */
  readonly posters: readonly Rect[];
  readonly signs: readonly Rect[];
  /** Paints the painter's area, with the people and trains of the moment sorted in. */
  readonly paint: (painter: Painter, moment: Moment, passing: readonly Piece[]) => void;
}

const CHUNK = 8 * TILE;
// Several screens' worth, in 6 MB.
const MOST_CHUNKS = 192;
/** Rods, legs and shadows reach this far beyond a piece's bounds. */
const MARGIN = 3 * TILE;

function placePieces(stage: Stage): Pick<Scenery, 'pieces' | 'posters'> & { decor: Piece[] } {
  const { layout } = stage;
  const boundsOf = (pieces: readonly Piece[]): Rect[] => pieces.map(({ bounds }) => bounds);
  const exits = exitScenery(stage);
  const lettered = [
    ...fixturePieces(stage),
    ...machinePieces(stage),
    ...errandPieces(stage),
    ...doorPieces(stage),
    ...layout.platforms.flatMap((platform) => nameBoards(stage, platform)),
  ];
  const gates = gatePieces(stage);
  const [flights, props] = [flightPieces(layout), propPieces(stage)];
  const pieces = [
    ...flights,
    ...walkwayPieces(layout),
    ...exits.pieces,
    ...layout.platforms.flatMap((each) => (each.plan.isBay ? bayPieces(stage, each) : portalPieces(each))),
    ...layout.platforms.flatMap((platform) => carMarks(stage, platform)),
    ...props,
    ...lettered,
    ...gates,
    ...signPieces(stage, exits.signs, boundsOf([...lettered, ...gates]), boundsOf([...flights, ...props])),
  ];
  return { pieces, ...wallDecor(stage, [...boundsOf(pieces), ...streetsOn(layout).map(pixelsOf)]) };
}

/** The ground and the walls' decor are painted a chunk at a time, when first seen, and the longest unseen chunk is dropped first. */
function createChunks(stage: Stage, decor: readonly Piece[]): (x: number, y: number) => Bitmap {
  const chunks = new Map<string, Bitmap>();
  return (x, y) => {
    const key = `${x},${y}`;
    let chunk = chunks.get(key);
    if (!chunk) {
      chunk = blankBitmap(CHUNK, CHUNK);
      const painter = createPainter(stage.art, chunk, { x: x * CHUNK, y: y * CHUNK });
      paintGround(painter, stage);
      for (const piece of decor) if (meet(piece.bounds, painter.area)) piece.paint(painter, STILL);
    }
    chunks.delete(key);
    chunks.set(key, chunk);
    if (chunks.size > MOST_CHUNKS) chunks.delete(chunks.keys().next().value!);
    return chunk;
  };
}

export function buildScenery(stage: Stage): Scenery {
  const { pieces, posters, decor } = placePieces(stage);
  const chunkAt = createChunks(stage, decor);
  const paint: Scenery['paint'] = (painter, moment, passing) => {
    const { area } = painter;
    for (const { x, y } of pointsIn(cellsUnder(area, CHUNK))) painter.copy(chunkAt(x, y), x * CHUNK, y * CHUNK);
    const around = grown(area, MARGIN);
    const isNear = ({ bounds }: Piece): boolean => meet(bounds, around);
    const near = [...pieces.filter(isNear), ...passing.filter(isNear), ...overhangsIn(stage.layout, area)];
    near.sort((a, b) => a.depth - b.depth);
    for (const piece of near) if (piece.depth === FLAT) piece.paint(painter, moment);
    for (const piece of near) piece.castShadow?.(painter);
    let leader: Piece | undefined;
    for (const piece of near) {
      if (piece.depth !== FLAT) piece.paint(painter, moment);
      const { bounds, face, isAlwaysSeen } = piece;
      if (isAlwaysSeen) leader = piece;
      if (face && leader && meet(grown(leader.bounds, TILE), bounds))
        leader.paint(seenThrough(painter.within(bounds), face), moment);
    }
  };
  return { stage, pieces, posters, signs: pieces.flatMap(({ bounds, face }) => (face ? [bounds] : [])), paint };
}
