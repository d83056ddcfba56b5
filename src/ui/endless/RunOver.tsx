import { useId, useState, type SubmitEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { pointsOf, type EndlessRun } from '../../core/modes/endlessRun';
import { dropRun, enterScore, placeOf } from '../../core/modes/highScores';
import { MOST_NAME_LENGTH, nameProblems } from '../../core/quiz/names';
import { joinSentences } from '../../i18n/format';
import { Button } from '../kit/Button';
import { useGame, useGameStore } from '../stores';
import styles from './Run.module.css';

/** A name is filled in, so that nobody has to write one. One that is too long is turned down in words, not cut. */
export function RunOver({ run }: { readonly run: EndlessRun }): ReactNode {
  const { t } = useTranslation('modes');
  const { t: quizText } = useTranslation('quiz');
  const { catalogue, changeProfile } = useGameStore().getState();
  const place = useGame(({ profile }) => placeOf(catalogue.rules, profile.highScores, run));
  const [name, setName] = useState<string>(t('endless.guide'));
  const [problem] = nameProblems([name]);
  const id = useId();
  const enter = (event: SubmitEvent): void => {
    event.preventDefault();
    changeProfile((profile) => (place === undefined ? dropRun(profile) : enterScore(catalogue.rules, profile, name)));
  };
  return (
    <form className={styles.run} onSubmit={enter}>
      <div className={styles.standing}>
        <h3>{t('endless.over')}</h3>
        <p className={styles.points}>{t('points', { points: pointsOf(run) })}</p>
      </div>
      <p>
        {joinSentences(
          t('endless.tripsMade', { trips: run.trips.length }),
          place === undefined ? t('endless.noPlace') : t('endless.place', { place: place + 1 }),
        )}
      </p>
      {place !== undefined && (
        <label className={styles.field}>
          {t('scores.name')}
          <input
            value={name}
            autoFocus
            autoComplete="off"
            spellCheck={false}
            aria-invalid={problem !== undefined}
            aria-describedby={problem && id}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
      )}
      {problem && (
        <p id={id} className={styles.problem} role="alert">
          {quizText(`name.${problem}`, { most: MOST_NAME_LENGTH })}
        </p>
      )}
      <Button type="submit" tone="go" autoFocus={place === undefined} aria-disabled={problem !== undefined}>
        {t(place === undefined ? 'endless.again' : 'endless.enter')}
      </Button>
    </form>
  );
}
