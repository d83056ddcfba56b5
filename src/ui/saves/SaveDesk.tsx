import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { joinSentences } from '../../i18n/format';
import { contentOf, switchTo } from '../../store/saveDesk';
import { SLOTS, type Slot } from '../../store/saveSlots';
import { Sheet } from '../kit/Sheet';
import { useGameStore, useSaves, useSavesStore } from '../stores';
import { DeskStep } from './DeskStep';
import { Recovery } from './Recovery';
import styles from './saves.module.css';
import { SlotCard } from './SlotCard';
import { useDesk } from './useDesk';

interface Props {
  readonly onClose: () => void;
  /** A slot has been opened, and has no leg under way to go straight into. */
  readonly onPlay: () => void;
}

/** The three slots and all that can be done to them. While the one in use is damaged, its recovery comes first. */
export function SaveDesk({ onClose, onPlay }: Props): ReactNode {
  const { t } = useTranslation('saves');
  const [store, game] = [useSavesStore(), useGameStore()];
  const saves = useSaves((state) => state);
  const desk = useDesk();
  const [news, setNews] = useState<string>();
  const [showsAll, setShowsAll] = useState(false);
  const isDamaged = saves.status === 'damaged';

  const play = (slot: Slot): void =>
    desk.attempt(slot, switchTo(store, slot), () => {
      setShowsAll(false);
      if (store.getState().status === 'open' && !game.getState().journey) onPlay();
    });
  const stepBack = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !(desk.step ?? showsAll)) return;
    // Or the screen's own binding would leave it altogether.
    event.preventDefault();
    if (desk.step) desk.show(undefined);
    else setShowsAll(false);
  };

  const slots = (
    <Sheet ja="セーブデータ" title={t('title')} size="wide" onClose={isDamaged ? () => setShowsAll(false) : onClose}>
      {saves.trouble && (
        <p className={styles.warning} role="alert">
          {joinSentences(t(`alert.${saves.trouble}`), t('alert.exportFirst'))}
        </p>
      )}
      {news !== undefined && (
        <p className={styles.news} role="status">
          {news}
        </p>
      )}
      <div className={styles.slots}>
        {SLOTS.map((slot) => (
          <SlotCard
            key={slot}
            slot={slot}
            content={contentOf(saves, slot)}
            isInUse={slot === saves.slot}
            onPlay={() => play(slot)}
            onExport={() => desk.exportSlot(slot)}
            onImport={(file) => desk.importFile(slot, file)}
            onBackups={() => desk.show({ kind: 'backups', slot })}
            onDelete={() => desk.show({ kind: 'erase', slot })}
          />
        ))}
      </div>
      <p className={styles.small}>{t('about')}</p>
    </Sheet>
  );
  const home = isDamaged && !showsAll ? <Recovery desk={desk} onAll={() => setShowsAll(true)} /> : slots;
  return (
    <div onKeyDown={stepBack}>{desk.step ? <DeskStep desk={desk} step={desk.step} onDone={setNews} /> : home}</div>
  );
}
