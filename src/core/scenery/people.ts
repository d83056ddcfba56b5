import type { Point } from '../base/grid';
import type { Pose } from '../station/crowd';
import type { Art } from './art';
import { paintLeader } from './outfit';
import { standing, type Piece } from './piece';
import { TILE, wrap } from './pixels';

export const WALK_FRAMES = [1, 0, 2, 0];
const FRAMES_PER_TILE = 2;
const LOOKS = ['suit', 'coat', 'student', 'senior', 'office', 'casual'];
const OFFICE_LOOKS = ['suit', 'suit', 'office', 'suit', 'coat'];

export const LEADER = 'player';

export function commuterSprite(look: number, isInSuit = false): string {
  const looks = isInSuit ? OFFICE_LOOKS : LOOKS;
  return `commuter_${looks[look % looks.length]}`;
}

/** The pixel between the feet of someone at a place in tiles. */
export function footOf({ x, y }: Point): Point {
  return { x: Math.round(x * TILE) + TILE / 2, y: Math.round(y * TILE) + TILE - 2 };
}

/** The walk follows the ground covered, so feet never slide at any pace. */
export function personPiece(art: Art, sprite: string, pose: Pose): Piece {
  const step = wrap(Math.floor((pose.x + pose.y) * FRAMES_PER_TILE), WALK_FRAMES.length);
  const frame = pose.walking ? WALK_FRAMES[step]! : 0;
  const foot = footOf(pose);
  const body = standing(art, `${sprite}_${pose.facing}_${frame}`, foot);
  if (sprite !== LEADER) return body;

  const paint: Piece['paint'] = (painter) => paintLeader(painter, foot, painter.art.worn ?? [], pose.facing, frame);
  // Where the party stands in a heap, the leader is the one who shows.
  return { ...body, depth: body.depth + 0.25, paint };
}
