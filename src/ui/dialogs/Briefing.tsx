import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { parSeconds } from '../../core/journey/finish';
import { stationEntry } from '../../core/view/badges';
import { joinSentences } from '../../i18n/format';
import { selectOrigin } from '../../store/selectors';
import { useVehicle } from '../bus/useVehicle';
import { Button } from '../kit/Button';
import { Icon } from '../kit/Icon';
import { LineBadge } from '../kit/LineBadge';
import { Portrait } from '../kit/Portrait';
import { Sheet } from '../kit/Sheet';
import { Sprite } from '../kit/Sprite';
import { CoreWords } from '../levels/CoreWords';
import { levelBadge } from '../levels/levelBadge';
import { DebuffList } from '../perks/DebuffList';
import { useGame } from '../stores';
import { companionName } from '../text/companionName';
import { Name } from '../text/Name';
import { useQuantities } from '../text/useQuantities';
import { Brief } from './Brief';
import styles from './Briefing.module.css';
import { PhoneChoice } from './PhoneChoice';
import { TermsList } from './TermsList';

/** It lies on the way into the first level, so it does without react-aria: the HUD behind it is made inert instead. */
export function Briefing(): ReactNode {
  const { t } = useTranslation();
  const { saySpan } = useQuantities();
  const { t: levelText } = useTranslation('levels');
  const itinerary = useGame((state) => state.journey?.itinerary);
  const goal = useGame((state) => state.hud?.goal);
  const party = useGame((state) => state.hud?.party);
  const parSec = useGame(({ journey }) => (journey ? parSeconds(journey) : 0));
  const debuffs = useGame((state) => state.profile.debuffs);
  const origin = useGame(selectOrigin);
  const goTo = useGame((state) => state.goTo);
  const depart = useGame((state) => state.closeOverlay);
  const context = useVehicle();
  if (!itinerary || !goal || !party) return null;

  const { world, level, from, mode, terms } = itinerary;
  const start = stationEntry(world, from);
  const title = level ? levelText(`${level.id}.title`) : t('briefing.trip');
  const footer = (
    <>
      <Button className={styles.back} onClick={() => goTo(origin)}>
        {t('back')}
      </Button>
      <Button tone="go" hint="act" autoFocus onClick={depart}>
        <Icon name="right" />
        {t('depart')}
      </Button>
    </>
  );
  return (
    <div className={styles.dialog} role="dialog" aria-modal aria-label={title}>
      <Sheet ja="ご案内" title={title} footer={footer}>
        <p className={styles.route} style={{ borderColor: goal.badge.colour }}>
          <span className={styles.stop}>
            <LineBadge badge={levelBadge(world, level, from)} />
            <Name entry={start} inJapanese={goal.inJapanese} />
          </span>
          <Icon name="right" label={t('goal.goTo')} />
          <span className={styles.stop}>
            <LineBadge badge={goal.badge} />
            <Name entry={goal.station} inJapanese={goal.inJapanese} />
          </span>
        </p>
        <Brief />
        {level?.words && <CoreWords words={level.words} faded={itinerary.faded} />}
        <TermsList terms={terms} />
        {terms.phone === 'choice' && <PhoneChoice />}
        {origin !== 'daily' && <DebuffList ailments={debuffs} />}
        <p className={styles.terms}>
          {joinSentences(
            t(`mode.${mode}.about`, { context }),
            level?.legs.length === 1
              ? !terms.isRelaxed && t('briefing.par', { context, par: saySpan(parSec) })
              : t('briefing.map'),
          )}
        </p>
        <ul className={styles.party} aria-label={t('party.title')}>
          {party.followers.map(({ id, sprite, weakness }) => (
            <li key={id}>
              <Portrait sprite={sprite} />
              <span>
                {companionName(t, id)}
                <span className={styles.weakness}>
                  <Sprite name={`icon_${weakness}`} />
                  {t(`briefing.weakness.${weakness}`)}
                </span>
              </span>
            </li>
          ))}
        </ul>
      </Sheet>
    </div>
  );
}
