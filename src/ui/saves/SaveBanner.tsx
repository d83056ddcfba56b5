import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { joinSentences } from '../../i18n/format';
import { Banner } from '../kit/Banner';
import { Button } from '../kit/Button';
import { Sprite } from '../kit/Sprite';
import { useGame, useGameStore, useSaves } from '../stores';

/** In play it is in the way, so it goes after a while, and is back when the journey is over. */
const IN_PLAY_MS = 7000;

export function SaveBanner(): ReactNode {
  const { t } = useTranslation('saves');
  const { notice, trouble = 'blocked', unsaved, exportSave, dismissNotice, endOffer } = useSaves((saves) => saves);
  const isInPlay = useGame(({ screen }) => screen === 'play');
  const [seenInPlay, setSeenInPlay] = useState<typeof notice>();
  useEffect(() => {
    const timer = isInPlay ? setTimeout(() => setSeenInPlay(notice), IN_PLAY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isInPlay, notice]);
  const game = useGameStore();
  // To set out again with the offer in sight is to decline it.
  useEffect(
    () => (notice ? undefined : game.subscribe(({ journey }) => journey && !journey.outcome && endOffer())),
    [game, notice, endOffer],
  );
  if (isInPlay && seenInPlay === notice) return null;

  const cannotSave = notice === 'cannotSave';
  const text = t(`alert.${cannotSave ? trouble : (notice ?? 'milestone')}`);
  return (
    <Banner
      isWarning={notice !== undefined}
      isInPlay={isInPlay}
      icon={!notice && <Sprite name="ui_star" />}
      text={cannotSave ? joinSentences(text, t('alert.exportFirst')) : text}
    >
      {(cannotSave || notice === 'unsaved' || !notice) && (
        <Button tone="dark" onClick={() => exportSave(notice === 'unsaved' ? unsaved : undefined)}>
          {t('export')}
        </Button>
      )}
      <Button onClick={notice ? dismissNotice : endOffer}>{t(notice ? 'alert.ok' : 'alert.notNow')}</Button>
    </Banner>
  );
}
