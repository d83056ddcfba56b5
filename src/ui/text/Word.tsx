import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TokenView } from '../../core/view/text';
import { classes } from '../kit/classes';
import { Ja } from '../kit/Ja';
import { useGlossary } from './useGlossary';
import styles from './Word.module.css';
import { WordProgress } from './WordProgress';

type Understood = Extract<TokenView, { entry: unknown }>;
type Unknown = Extract<TokenView, { progress: number }>;

function UnderstoodWord({ token }: { readonly token: Understood }): ReactNode {
  const { t } = useTranslation();
  const glossary = useGlossary();
  const entry = { ...token.entry, ...token.spoken };
  const gloss = glossary.gloss(entry);
  const whole = token.showsReading ? glossary.reading(entry) : undefined;
  const reading = whole === entry.romaji ? (token.romaji ?? whole) : whole;
  return (
    <span className={styles.word} data-state={token.state} data-reading={reading ? '' : undefined}>
      <Ja className={styles.ja}>{token.text}</Ja>
      {reading && (
        <span className={styles.reading} translate="no">
          {reading}
        </span>
      )}
      {token.isFaded ? (
        <span className={classes(styles.caption, styles.faded)} role="img" aria-label={t('word.faded')}>
          ···
        </span>
      ) : (
        <span className={styles.caption} lang={glossary.glossLanguage}>
          {/* In Japanese the gloss is the reading, which a word in kana has no use for. */}
          {gloss === token.text ? glossary.meaning(entry) : gloss}
        </span>
      )}
    </span>
  );
}

function UnknownWord({ token }: { readonly token: Unknown }): ReactNode {
  const { t } = useTranslation();
  const { readsKana } = useGlossary();
  return (
    <span className={styles.word} data-state={token.state}>
      <Ja className={styles.ja}>{token.text}</Ja>
      <span className={styles.caption}>
        {token.state === 'soundable' && !readsKana ? (
          <span translate="no">[{token.romaji}]</span>
        ) : (
          <span role="img" aria-label={t('word.unknown')}>
            ?
          </span>
        )}
        {token.progress > 0 && <WordProgress progress={token.progress} />}
      </span>
    </span>
  );
}

/** One token of a sign, for a dark ground. Its state shows in its underline and caption as well as its colour. */
export function Word({ token }: { readonly token: TokenView }): ReactNode {
  if ('entry' in token) return <UnderstoodWord token={token} />;
  if ('progress' in token) return <UnknownWord token={token} />;
  return (
    <span className={styles.word} data-state={token.state}>
      <Ja className={styles.ja}>{token.text}</Ja>
    </span>
  );
}
