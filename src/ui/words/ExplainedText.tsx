import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Entry, ReadToken } from '../../core/language/types';
import type { Passage } from '../../core/study/passages';
import { classes } from '../kit/classes';
import { Ja } from '../kit/Ja';
import { useGlossary } from '../text/useGlossary';
import styles from './ExplainedText.module.css';

interface Props {
  readonly passages: readonly Passage[];
  readonly onOpen: (word: Entry) => void;
}

/** Pasted text word by word. It is in plain type, since the pixel fonts have only the game's own characters. */
export function ExplainedText({ passages, onOpen }: Props): ReactNode {
  const { t } = useTranslation('study');
  const glossary = useGlossary();
  const draw = (token: ReadToken, index: number): ReactNode => {
    const { kind, text, entry } = token;
    const written = (
      <span className={styles.written} data-typeface="plain">
        <Ja>{text}</Ja>
      </span>
    );
    if (!entry)
      return (
        <span key={index} className={classes(styles.token, kind !== 'number' && styles[kind])}>
          {written}
          {kind === 'unknown' && <span>? {t('reader.unknown')}</span>}
          {kind === 'number' && <span>{token.value}</span>}
        </span>
      );
    return (
      <button
        key={index}
        type="button"
        className={classes(styles.token, styles[kind])}
        aria-haspopup="dialog"
        onClick={() => onOpen(entry)}
      >
        {written}
        <span lang={glossary.glossLanguage}>{glossary.meaning(entry)}</span>
        {/* The reading is that of the first spelling, and another may sound otherwise. */}
        {text === entry.ja ? (
          <span className={styles.reading} translate="no">
            {glossary.readingWithMeaning(entry)}
          </span>
        ) : (
          <span className={styles.reading}>
            {t('reader.listedAs')} <Ja>{entry.ja}</Ja>
          </span>
        )}
      </button>
    );
  };
  return (
    <ul className={styles.passages}>
      {passages.map(({ tokens, phrase }, index) => (
        <li key={index}>
          <p className={styles.tokens}>{tokens.map(draw)}</p>
          {phrase && (
            <p className={styles.translation} lang={glossary.printedLanguage}>
              {glossary.translate([phrase])}
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}
