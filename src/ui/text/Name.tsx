import type { ReactNode } from 'react';
import type { Entry } from '../../core/language/types';
import { Ja } from '../kit/Ja';
import styles from './Name.module.css';
import { useGlossary } from './useGlossary';

interface Props {
  readonly entry: Entry;
  /** Whether the player may see how it is written. */
  readonly inJapanese?: boolean;
}

/** A station, line or word that the player is told of, as in 新宿 Shinjuku. */
export function Name({ entry, inJapanese = true }: Props): ReactNode {
  const glossary = useGlossary();
  const gloss = glossary.gloss(entry);
  return (
    <span className={styles.name}>
      {inJapanese && gloss !== entry.ja && <Ja className={styles.ja}>{entry.ja}</Ja>}{' '}
      <span className={styles.gloss} lang={glossary.glossLanguage}>
        {gloss}
      </span>
    </span>
  );
}
