import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Itinerary } from '../../core/journey/state';
import { retire } from '../../core/modes/endless';
import { chancesLeft, pointsOf, type EndlessRun } from '../../core/modes/endlessRun';
import { joinSentences } from '../../i18n/format';
import { Button } from '../kit/Button';
import { Icon } from '../kit/Icon';
import { Pips } from '../kit/Pips';
import { useGameStore } from '../stores';
import { TripTicket } from '../trip/TripTicket';
import styles from './Run.module.css';

export function RunUnderWay({ run, trip }: { readonly run: EndlessRun; readonly trip: Itinerary }): ReactNode {
  const { t } = useTranslation();
  const { t: modeText } = useTranslation('modes');
  const { catalogue, start, changeProfile } = useGameStore().getState();
  const [isAsking, setAsking] = useState(false);
  const chances = chancesLeft(catalogue.rules, run);
  const last = run.trips.at(-1);
  return (
    <div className={styles.run}>
      <div className={styles.standing}>
        <h3>{modeText('endless.trip', { trip: run.trips.length + 1 })}</h3>
        <Pips filled={chances} of={catalogue.rules.endless.chances} label={modeText('endless.chances', { chances })} />
        <p className={styles.points}>{modeText('points', { points: pointsOf(run) })}</p>
      </div>
      <TripTicket trip={trip} />
      <p className={styles.note}>
        {joinSentences(
          last && modeText('endless.earned', { points: last.points }),
          modeText('endless.worth', { times: trip.difficulty }),
          modeText('endless.chances', { chances }),
        )}
      </p>
      {isAsking ? (
        <div key="asking" className={styles.actions} role="group" aria-label={modeText('endless.retire')}>
          <Button autoFocus onClick={() => setAsking(false)}>
            {modeText('endless.keepOn')}
          </Button>
          <Button onClick={() => changeProfile((profile) => retire(catalogue, profile))}>
            {modeText('endless.retireNow')}
          </Button>
        </div>
      ) : (
        <div className={styles.actions}>
          <Button onClick={() => setAsking(true)}>{modeText('endless.retire')}</Button>
          <Button tone="go" autoFocus onClick={() => start(trip)}>
            <Icon name="right" />
            {t('depart')}
          </Button>
        </div>
      )}
    </div>
  );
}
