import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { joinSentences } from '../i18n/format';
import { LIBRARIES, SCORES, SOURCES } from '../ui/credits/sources';
import { Button } from '../ui/kit/Button';
import { Sheet } from '../ui/kit/Sheet';
import { useGame } from '../ui/stores';
import styles from './CreditsScreen.module.css';

export function CreditsScreen(): ReactNode {
  const { t } = useTranslation();
  const { t: modeText } = useTranslation('modes');
  const goTo = useGame((state) => state.goTo);
  const back = (): void => goTo('title');
  const footer = (
    <Button tone="go" autoFocus onClick={back}>
      {t('back')}
    </Button>
  );
  return (
    <Sheet title={t('credits.title')} size="wide" onClose={back} footer={footer}>
      {(['font', 'voice', 'facts'] as const).map((topic) => (
        <section key={topic} className={styles.topic}>
          <h3>{t(`credits.${topic}`)}</h3>
          <ul>
            {SOURCES[topic].map(({ name, by, licence, address }) => (
              <li key={name} translate="no">
                <a href={address} target="_blank" rel="noreferrer">
                  {name}
                </a>{' '}
                · {by} · {licence}
              </li>
            ))}
          </ul>
        </section>
      ))}
      <section className={styles.topic}>
        <h3>{modeText('roll.scores')}</h3>
        <p translate="no">{SCORES.join(', ')}</p>
      </section>
      <section className={styles.topic}>
        <h3>{t('credits.libraries')}</h3>
        <p translate="no">{LIBRARIES}</p>
      </section>
      {/* Focusable, so that a pad can scroll down to it. */}
      <section className={styles.topic} tabIndex={0}>
        <h3>{t('credits.game')}</h3>
        <p>
          {joinSentences(t('credits.licence'), t('credits.translations'), t('title.realism'), t('credits.unofficial'))}
        </p>
      </section>
    </Sheet>
  );
}
