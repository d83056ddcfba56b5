import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { parsePhrases, say } from '../../../core/language/phrases';
import type { Entry } from '../../../core/language/types';
import { wordsOnSheet } from '../../../core/rehearsal/tripWords';
import type { Step, TripSheet } from '../../../core/rehearsal/types';
import { Ja } from '../../kit/Ja';
import { useGame } from '../../stores';
import { useGlossary } from '../../text/useGlossary';
import { useQuantities } from '../../text/useQuantities';
import styles from './Paper.module.css';
import { PlainSign } from './PlainSign';
import { RideGuide } from './RideGuide';
import { useSignEnglish } from './useSignEnglish';

/** The sheet that a traveller carries. All of it is measured in em, so it takes the size of the type around it. */
export function Paper({ sheet }: { readonly sheet: TripSheet }): ReactNode {
  const { t } = useTranslation('rehearsal');
  const { sayYen } = useQuantities();
  const { t: tripText } = useTranslation('trip');
  const glossary = useGlossary();
  const english = useSignEnglish();
  const lexicon = useGame(({ catalogue }) => catalogue.lexicon);
  const { name } = glossary;
  const { from, to, day, minutes, yen, transfers, steps } = sheet;
  const words = wordsOnSheet(lexicon, sheet).filter(({ kind }) => kind === 'word');
  const exit = say(lexicon, 'exit');

  const end = (station: Entry): ReactNode => (
    <span>
      <Ja>{station.ja}</Ja> <small lang={glossary.glossLanguage}>{glossary.gloss(station)}</small>
    </span>
  );
  const guide = (step: Step): ReactNode => {
    if (step.kind === 'ride') return <RideGuide ride={step} />;
    if (step.kind === 'walk')
      return (
        <div className={styles.brief}>
          <div>
            <h4>{t('walk', { from: name(step.from), to: name(step.to), minutes: step.minutes })}</h4>
            {step.byOrangeGates && <p>{t('orangeGates')}</p>}
          </div>
          <Ja className={styles.walkTo}>{say(lexicon, 'station', [step.to])}</Ja>
        </div>
      );
    return (
      <div className={styles.brief}>
        <div>
          <h4>{t('exit.title', { station: name(step.at.name) })}</h4>
          <p>{t('exit.tip')}</p>
        </div>
        <PlainSign isExit parts={[{ ja: exit, english: english.translate(parsePhrases(lexicon, exit)) }]} />
      </div>
    );
  };

  return (
    <article className={styles.paper} aria-label={t('sheet.label', { from: name(from), to: name(to) })}>
      <div className={styles.head}>
        <h3>
          {end(from)} <span>→</span> {end(to)}
        </h3>
        <ul>
          <li>{t('sheet.minutes', { minutes })}</li>
          {yen > 0 && <li>{t('sheet.fare', { fare: sayYen(yen) })}</li>}
          <li>
            {transfers > 0 ? tripText('routes.changes', { count: transfers }) : tripText('routes.direct')} ·{' '}
            {tripText(`day.${day}`)}
          </li>
        </ul>
      </div>
      <ol className={styles.steps}>
        {steps.map((step, index) => (
          <li
            key={index}
            data-step={step.kind}
            style={step.kind === 'ride' ? { borderColor: step.line.badge.colour } : {}}
          >
            {guide(step)}
          </li>
        ))}
      </ol>
      {words.length > 0 && (
        <ul className={styles.words} aria-label={t('sheet.words')}>
          {words.map((word) => (
            <li key={word.ja}>
              <Ja>{word.ja}</Ja> <i translate="no">{glossary.readingWithMeaning(word)}</i>{' '}
              <span lang={glossary.glossLanguage}>{glossary.meaning(word)}</span>
            </li>
          ))}
        </ul>
      )}
      <p className={styles.ask}>
        <span>{t('sheet.ask', { to: name(to) })}</span>{' '}
        <Ja>すみません、{say(lexicon, 'station', [to])}へはどう行けばいいですか。</Ja>
      </p>
      <p className={styles.caution}>
        {t('sheet.caution')} <span translate="no">Metro Puzzle JP</span>
      </p>
    </article>
  );
}
