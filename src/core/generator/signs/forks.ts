import { directionTo, inRect, manhattan, OPPOSITE, type Direction, type Point } from '../../base/grid';
import type { OperatorId } from '../../network/types';
import type { Mark, Shape, Way } from '../shape/part';

/** A mark that a sign can lead to, and the steps to it along the walking line. */
interface Goal {
  readonly kind: Mark['kind'];
  /** Of a platform or an exit. */
  readonly id: string | undefined;
  readonly steps: number;
  readonly operator: OperatorId | undefined;
}

export interface Arm {
  readonly direction: Direction;
  /** The nearest first. */
  readonly goals: readonly Goal[];
}

/** A place that needs a sign: where the walking line parts or turns, or ends on a platform. */
export interface Fork {
  readonly at: Point;
  readonly operator: OperatorId | undefined;

  readonly arms: readonly Arm[];
}

interface Node {
  readonly at: Point;
  readonly next: Node[];
  goal: Omit<Goal, 'steps'> | undefined;
}

const GOALS: ReadonlySet<Mark['kind']> = new Set(['platform', 'islandSide', 'exit', 'facilities', 'start']);

function operatorAt({ areas }: Shape, at: Point): OperatorId | undefined {
  return areas.find((one) => inRect(one, at))?.operator;
}

/** The walking line as a tree, without the stubs that lead to no goal. */
function growTree(shape: Shape): Node[] {
  const nodes = new Map<string, Node>();
  const nodeAt = (at: Point): Node => {
    const key = `${at.x},${at.y}`;
    if (!nodes.has(key)) nodes.set(key, { at, next: [], goal: undefined });
    return nodes.get(key)!;
  };
  for (const [from, to] of shape.ways) {
    nodeAt(from).next.push(nodeAt(to));
    nodeAt(to).next.push(nodeAt(from));
  }
  for (const mark of shape.marks.filter(({ kind }) => GOALS.has(kind))) {
    const id = 'id' in mark ? mark.id : undefined;
    nodeAt(mark.at).goal = { kind: mark.kind, id, operator: operatorAt(shape, mark.at) };
  }
  for (let node of nodes.values()) {
    while (node.next.length === 1 && !node.goal) {
      const inner = node.next.pop()!;
      inner.next.splice(inner.next.indexOf(node), 1);
      node = inner;
    }
  }
  return [...nodes.values()];
}

function gatherGoals(from: Node, node: Node, walked: number, goals: Goal[]): Goal[] {
  const steps = walked + manhattan(from.at, node.at);
  const { goal } = node;
  if (goal) goals.push({ kind: goal.kind, id: goal.id, operator: goal.operator, steps });
  for (const next of node.next) if (next !== from) gatherGoals(node, next, steps, goals);
  return goals;
}

function needsSign({ at, next, goal }: Node): boolean {
  const [one, other, third] = next.map((node) => directionTo(at, node.at));
  return goal?.kind === 'platform' || third !== undefined || (other !== undefined && other !== OPPOSITE[one!]);
}

/** The steps along the walking line from the start to the farthest platform. */
export function longestWalk(shape: Shape): number {
  const start = growTree(shape).find(({ goal }) => goal?.kind === 'start')!;
  const platforms = gatherGoals(start, start, 0, []).filter(({ id, operator }) => id && operator);
  return Math.max(...platforms.map(({ steps }) => steps));
}

/** Where signs are needed, and the ways that tactile paving follows between them. */
export function traceWays(shape: Shape): { forks: Fork[]; ways: Way[] } {
  const nodes = growTree(shape);
  const forks = nodes.filter(needsSign).map((node): Fork => ({
    at: node.at,
    operator: operatorAt(shape, node.at),

    arms: node.next.map((next) => ({
      direction: directionTo(node.at, next.at),
      goals: gatherGoals(node, next, 0, []).sort((a, b) => a.steps - b.steps),
    })),
  }));
  const ways = nodes.flatMap(({ at, next }) =>
    next.filter((node) => node.at.x > at.x || node.at.y > at.y).map((node): Way => [at, node.at]),
  );
  return { forks, ways };
}
