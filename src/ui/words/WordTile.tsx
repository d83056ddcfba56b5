import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { costOf, knows } from '../../core/language/knowledge';
import type { Entry } from '../../core/language/types';
import type { Secret } from '../../core/study/secrecy';
import { selectKnowledge } from '../../store/selectors';
import { classes } from '../kit/classes';
import { Ja } from '../kit/Ja';
import { useGame } from '../stores';
import { useGlossary } from '../text/useGlossary';
import { WordProgress } from '../text/WordProgress';
import styles from './WordTile.module.css';

interface Props {
  readonly word: Entry;
  readonly secret: Secret | undefined;
  readonly onOpen: (word: Entry) => void;
  /** A part of the word to underline. */
  readonly shared?: string | undefined;
  /** On one line where it fits. */
  readonly isSlim?: boolean;
}

function underlined(ja: string, part: string): ReactNode {
  const at = ja.lastIndexOf(part);
  return (
    <>
      {ja.slice(0, at)}
      <u>{part}</u>
      {ja.slice(at + part.length)}
    </>
  );
}

/** A word in the list or the tree. It opens the word's card. */
export function WordTile({ word, secret, onOpen, shared, isSlim }: Props): ReactNode {
  const { t } = useTranslation();
  const { t: study } = useTranslation('study');
  const glossary = useGlossary();
  const knowledge = useGame(selectKnowledge);
  const cost = useGame(({ catalogue }) => costOf(catalogue.rules, word));
  const isKnown = knows(knowledge, word);
  const progress = knowledge.progress[word.ja] ?? 0;
  const canBuy = !isKnown && knowledge.points >= cost;
  return (
    <button
      type="button"
      className={classes(styles.tile, isSlim && styles.slim, isKnown && styles.known, canBuy && styles.onOffer)}
      aria-haspopup="dialog"
      onClick={() => onOpen(word)}
    >
      <Ja className={styles.ja}>{shared ? underlined(word.ja, shared) : word.ja}</Ja>
      {!secret && (
        <>
          <span className={styles.reading} translate="no">
            {glossary.readingWithMeaning(word)}
          </span>
          <span lang={glossary.glossLanguage}>{glossary.meaning(word)}</span>
        </>
      )}
      {secret === 'faded' && <span className={styles.reading}>{study('list.faded')}</span>}
      {!isKnown && (
        <span className={styles.terms}>
          {(!isSlim || progress > 0) && <WordProgress progress={progress} />}
          <span className={styles.cost}>{t(canBuy ? 'words.buy' : 'words.cost', { cost })}</span>
        </span>
      )}
    </button>
  );
}
