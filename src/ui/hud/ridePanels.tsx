import type { ReactNode } from 'react';
import { onDemand, type OnDemand } from '../kit/onDemand';
import { useGame } from '../stores';

const DISPLAY = onDemand(async () => (await import('../ride/RideDisplay')).RideDisplay);
const CONTROLS = onDemand(async () => (await import('../ride/RideControls')).RideControls);
const DOORS_TIMER = onDemand(async () => (await import('../ride/RideControls')).DoorsTimer);
const GET_OFF = onDemand(async () => (await import('../ride/RideControls')).GetOffButton);

/** The first level has no ride, so these are fetched once play has begun. */
export const RIDE_PANELS: readonly OnDemand[] = [DISPLAY, CONTROLS, DOORS_TIMER, GET_OFF];

function whileRiding({ View }: OnDemand): () => ReactNode {
  return function WhileRiding() {
    return useGame(({ hud }) => hud?.ride !== undefined) && <View />;
  };
}

export const RideDisplay = whileRiding(DISPLAY);
export const RideControls = whileRiding(CONTROLS);
export const DoorsTimer = whileRiding(DOORS_TIMER);
export const GetOffButton = whileRiding(GET_OFF);
