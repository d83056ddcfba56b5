import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PromptView } from '../../core/view/hud';
import { useVehicle } from '../bus/useVehicle';
import { useGame } from '../stores';
import { useQuantities } from '../text/useQuantities';
import { HudButton } from './HudButton';

/** Says what acting would do here, and does it. A guess has a button of its own. */
export function ActButton({ prompt }: { readonly prompt: PromptView | undefined }): ReactNode {
  const { t } = useTranslation();
  const { sayYen } = useQuantities();
  const command = useGame((state) => state.command);
  const context = useVehicle();
  const kind = prompt && prompt.kind !== 'guess' ? prompt.kind : 'none';
  const isLive = kind !== 'none' && kind !== 'wait';
  const amount = prompt && 'amount' in prompt ? sayYen(prompt.amount) : '';
  return (
    <HudButton tone={isLive ? 'go' : 'dark'} hint={isLive ? 'act' : undefined} onClick={() => command({ kind: 'act' })}>
      {t(`prompt.${kind}`, { amount, context })}
    </HudButton>
  );
}
