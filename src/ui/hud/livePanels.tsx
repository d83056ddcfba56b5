import type { ReactNode } from 'react';
import type { HudView } from '../../core/view/hud';
import { onDemand } from '../kit/onDemand';
import { useGame } from '../stores';
import { ActButton } from './ActButton';
import { Advice } from './Advice';
import { BusyBar } from './BusyBar';
import { DepartureBoard } from './DepartureBoard';
import { GateAdvice } from './GateAdvice';
import { GoalPanel } from './GoalPanel';
import { LessonPanel } from './LessonPanel';
import { Notices } from './Notices';
import { PartyPanel } from './PartyPanel';
import { SignPanel } from './SignPanel';
import { TicketList } from './TicketList';
import { WalletPanel } from './WalletPanel';

// Each panel follows only its own part of the view, so that a change there renders nothing else.

function useHud<Key extends keyof HudView>(key: Key): HudView[Key] | undefined {
  return useGame(({ hud }) => hud?.[key]);
}

export function LiveGoal({ children }: { readonly children?: ReactNode }): ReactNode {
  const [goal, clock, seconds = 0] = [useHud('goal'), useHud('clock'), useHud('seconds')];
  const limits = useHud('limits');
  return (
    goal &&
    clock &&
    limits && (
      <GoalPanel goal={goal} clock={clock} seconds={seconds} limits={limits}>
        {children}
      </GoalPanel>
    )
  );
}

const ERRANDS = onDemand(async () => (await import('../errands/LiveErrandList')).LiveErrandList);

function LiveErrands(): ReactNode {
  return useGame(({ hud }) => hud?.errands !== undefined && !hud.place && !hud.ride?.game) && <ERRANDS.View />;
}

export function LiveAdvice(): ReactNode {
  const goal = useHud('goal');
  const needs = useGame(({ hud }) => hud?.wallet.needs);
  const tickets = useGame(({ hud }) => hud?.wallet.tickets);
  // A game in the carriage needs all of it in sight.
  const isInGame = useGame(({ hud }) => hud?.ride?.game !== undefined);
  // The train is of no use until the errands are done, and both panels would hide the signs.
  const hasErrand = useGame(({ hud }) => hud?.errands?.all.some(({ state }) => state === 'open'));
  if (isInGame) return null;
  return (
    <>
      <GateAdvice needs={needs} />
      <LiveErrands />
      {goal && !hasErrand && <Advice goal={goal} />}
      {tickets && <TicketList tickets={tickets} />}
    </>
  );
}

export function LiveDepartures(): ReactNode {
  const departures = useHud('departures');
  return departures && <DepartureBoard departures={departures} />;
}

export function LiveParty(): ReactNode {
  const party = useHud('party');
  return party && <PartyPanel party={party} />;
}

export function LiveWallet(): ReactNode {
  const [balance = 0, wallet] = [useHud('balance'), useHud('wallet')];
  const isShort = useGame(({ notices }) => notices.some(({ event }) => event.kind === 'cardShort'));
  return wallet && <WalletPanel wallet={wallet} balance={balance} isShort={isShort} />;
}

export function LiveSign(): ReactNode {
  const sign = useHud('sign');
  return sign && <SignPanel sign={sign} />;
}

const PEEK = onDemand(async () => (await import('../memory/PeekButton')).PeekButton);

export function LivePeek(): ReactNode {
  return useGame(({ hud }) => hud?.peek !== undefined && !hud.machine) && <PEEK.View />;
}

export function LiveAct(): ReactNode {
  return <ActButton prompt={useHud('prompt')} />;
}

export function LiveBusy(): ReactNode {
  const busy = useHud('busy');
  return busy && <BusyBar busy={busy} />;
}

export function LiveLesson(): ReactNode {
  const lesson = useHud('lesson');
  return lesson && <LessonPanel lesson={lesson} />;
}

export function LiveNotices(): ReactNode {
  return <Notices notices={useGame((state) => state.notices)} />;
}
