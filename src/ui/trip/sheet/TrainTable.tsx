import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { say } from '../../../core/language/phrases';
import type { RideStep, SheetTrain } from '../../../core/rehearsal/types';
import { Ja } from '../../kit/Ja';
import { useGame } from '../../stores';
import { useGlossary } from '../../text/useGlossary';
import { useQuantities } from '../../text/useQuantities';
import styles from './TrainTable.module.css';
import { useSignEnglish } from './useSignEnglish';

const TICK = 'M2.6 5.2 4.3 7 7.5 3.2';
const CROSS = 'M2 2 8 8M8 2 2 8';

/** The trains of a ride's platform as its board shows them: those to take, then those to avoid and why. */
export function TrainTable({ ride: { right, wrong, to } }: { readonly ride: RideStep }): ReactNode {
  const { t } = useTranslation('rehearsal');
  const { sayYen } = useQuantities();
  const glossary = useGlossary();
  const english = useSignEnglish();
  const lexicon = useGame(({ catalogue }) => catalogue.lexicon);

  const mark = (verdict: 'take' | 'avoid'): ReactNode => (
    <svg className={styles[verdict]} viewBox="0 0 10 10" role="img" aria-label={t(`ride.${verdict}`)}>
      <path d={verdict === 'take' ? TICK : CROSS} />
    </svg>
  );
  const display = ({ type, destinations }: SheetTrain): ReactNode => (
    <>
      {type && (
        <span className={styles.pair}>
          <Ja className={styles.type}>{type.ja}</Ja> <small lang="en">{english.meaning(type)}</small>
        </span>
      )}{' '}
      {destinations.map((place) => (
        <Fragment key={place.ja}>
          <span className={styles.pair}>
            <Ja className={styles.place}>{say(lexicon, 'boundFor', [place])}</Ja>{' '}
            <small lang="en">{'kind' in place ? english.name(place) : place.romaji}</small>
          </span>{' '}
        </Fragment>
      ))}
      {!type && destinations.length === 0 && t('ride.anyTrain')}
    </>
  );

  return (
    <table className={styles.trains}>
      <thead>
        <tr>
          <th colSpan={2}>{t('ride.trains')}</th>
          <th>{t('ride.stops')}</th>
          <th>{t('ride.before')}</th>
        </tr>
      </thead>
      <tbody>
        {right.map((train, index) => (
          <tr key={index}>
            <td>{mark('take')}</td>
            <td>
              {display(train)}
              {train.surcharge > 0 && (
                <b className={styles.extra}>{t('ride.surcharge', { fare: sayYen(train.surcharge) })}</b>
              )}
            </td>
            <td className={styles.stops}>{train.stops}</td>
            <td>
              {train.before ? (
                <>
                  <Ja>{train.before.ja}</Ja> <small lang="en">{english.name(train.before)}</small>
                </>
              ) : (
                t('ride.nonstop')
              )}
            </td>
          </tr>
        ))}
        {wrong.map((train, index) => (
          <tr key={index} className={styles.wrong}>
            <td>{mark('avoid')}</td>
            <td>{display(train)}</td>
            <td colSpan={2}>
              <b>{t(`ride.${train.fault}`, { station: glossary.name(to.name) })}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
