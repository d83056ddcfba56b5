import { viewAboard } from '../view/busRide';
import type { Riding } from './state';
import { commandRide, tickRide } from './stepRide';

export const RIDING: Riding = { command: commandRide, tick: tickRide, view: viewAboard };
