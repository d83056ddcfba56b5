import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Itinerary } from '../../core/journey/state';
import { wordsInPlay, wordsOnSheet } from '../../core/rehearsal/tripWords';
import { Ja } from '../kit/Ja';
import { SayButton } from '../sound/SayButton';
import { useGlossary } from '../text/useGlossary';
import type { Rehearsal } from './rehearse';
import styles from './TripWords.module.css';

interface Props {
  readonly rehearsal: Rehearsal;
  readonly itinerary: Itinerary;
}

/** The Japanese that one route needs, each word with its reading, meaning and sound. */
export function TripWords({ rehearsal: { sheet, route }, itinerary }: Props): ReactNode {
  const { t } = useTranslation('rehearsal');
  const glossary = useGlossary();
  const groups = useMemo(() => {
    const onSheet = wordsOnSheet(itinerary.world.lexicon, sheet);
    return [
      ['signs', onSheet.filter(({ kind }) => kind === 'word')],
      ['names', onSheet.filter(({ kind }) => kind !== 'word')],
      ['play', wordsInPlay(itinerary, route).filter((word) => !onSheet.includes(word))],
    ] as const;
  }, [sheet, route, itinerary]);

  return (
    <div className={styles.words}>
      {groups
        .filter(([, entries]) => entries.length > 0)
        .map(([group, entries]) => (
          <section key={group}>
            <h3>{t(`words.${group}`)}</h3>
            <ul>
              {entries.map((entry) => (
                <li key={entry.ja} className={entry.kind === 'word' ? undefined : styles.name}>
                  <span>
                    <Ja className={styles.ja}>{entry.ja}</Ja>{' '}
                    <span className={styles.reading} translate="no">
                      {glossary.readingWithMeaning(entry)}
                    </span>{' '}
                    <span className={styles.meaning} lang={glossary.glossLanguage}>
                      {glossary.meaning(entry)}
                    </span>
                  </span>
                  <SayButton words={[entry.ja]} />
                </li>
              ))}
            </ul>
          </section>
        ))}
    </div>
  );
}
