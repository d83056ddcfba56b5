import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { rulesFor } from '../../core/progress/loadoutOf';
import { viewWordList } from '../../core/view/wordList';
import { selectKnowledge } from '../../store/selectors';
import { Pips } from '../kit/Pips';
import { Sprite } from '../kit/Sprite';
import { useGame } from '../stores';
import { useGlossary } from '../text/useGlossary';
import styles from './WordSummary.module.css';

/** How far the leader has come with the language. */
export function WordSummary(): ReactNode {
  const { t } = useTranslation();
  const glossary = useGlossary();
  const catalogue = useGame((state) => state.catalogue);
  const profile = useGame((state) => state.profile);
  const knowledge = useGame(selectKnowledge);
  const { known, total, level, readsKana, points } = useMemo(() => {
    // A skill can make kana readable sooner.
    const rules = rulesFor(catalogue, profile);
    return viewWordList({ ...catalogue, rules }, knowledge);
  }, [catalogue, profile, knowledge]);
  const { topLevel, kanaWordsToReadKana } = catalogue.rules.language;
  const levelLabel = t('words.level', { level });
  return (
    <div className={styles.summary}>
      <p className={styles.points} aria-live="polite">
        <Sprite name="ui_star" />
        {t('words.points', { count: points })}
      </p>
      <p>{t('words.known', { known, total })}</p>
      <p>
        <span aria-hidden>{levelLabel}</span>
        <Pips filled={level} of={topLevel} label={levelLabel} />
      </p>
      {!glossary.readsKana && (
        <p className={readsKana ? styles.kana : undefined}>
          {readsKana ? t('words.readsKana') : t('words.kanaLocked', { needed: kanaWordsToReadKana })}
        </p>
      )}
    </div>
  );
}
