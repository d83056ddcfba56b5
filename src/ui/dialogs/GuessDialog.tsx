import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GuessView, SignView } from '../../core/view/sign';
import { Button } from '../kit/Button';
import { classes } from '../kit/classes';
import { Dialog } from '../kit/Dialog';
import { Ja } from '../kit/Ja';
import { useGame, useSettings } from '../stores';
import { useGlossary } from '../text/useGlossary';
import styles from './GuessDialog.module.css';
import { useNumberKeys } from './useNumberKeys';

interface Option {
  readonly word: string;
  readonly label: ReactNode;
}

function Options({ options, onPick }: { options: readonly Option[]; onPick: (word: string) => void }): ReactNode {
  const hasKeys = useSettings(({ device }) => device === 'keyboard');
  useNumberKeys((index) => options[index] && onPick(options[index].word));
  return (
    <div className={styles.options}>
      {options.map(({ word, label }, index) => (
        <Button key={word} autoFocus={index === 0} onClick={() => onPick(word)}>
          {hasKeys && index < 9 && <kbd aria-hidden>{index + 1}</kbd>}
          <span>{label}</span>
        </Button>
      ))}
    </div>
  );
}

/** The word as this sign spells it, and the row that it stands in. */
function findOnSign({ rows }: SignView, word: string): { text: string; row: string } {
  const found = rows.flatMap(({ ja, tokens }) =>
    tokens
      .filter((token) => ('word' in token ? token.word : 'entry' in token && token.entry.ja) === word)
      .map(({ text }) => ({ text, row: ja })),
  );
  return found[0] ?? { text: word, row: word };
}

function Verdict({
  verdict: { chosen, right, isKnownNow },
}: {
  verdict: NonNullable<GuessView['verdict']>;
}): ReactNode {
  const { t } = useTranslation();
  const glossary = useGlossary();
  const seconds = useGame(({ catalogue }) => catalogue.rules.guessing.penaltySec);
  const isRight = chosen.ja === right.ja;
  return (
    <div className={classes(styles.verdict, isRight ? styles.right : styles.wrong)} role="alert">
      <p className={styles.mark}>
        <span aria-hidden>{isRight ? '○' : '×'}</span> {t(isRight ? 'guess.right' : 'guess.wrong')}
      </p>
      <p>{t('guess.means', { meaning: glossary.meaning(right), reading: glossary.sound(right) })}</p>
      <p className={styles.note}>
        {isRight
          ? t(isKnownNow ? 'guess.known' : 'guess.nearer')
          : t('guess.penalty', { chosen: glossary.meaning(chosen), seconds })}
      </p>
    </div>
  );
}

/** Pick a word from the sign, then its meaning among a few, then hear whether it was right. */
export function GuessDialog(): ReactNode {
  const { t } = useTranslation();
  const glossary = useGlossary();
  const guess = useGame((state) => state.hud?.guess);
  const sign = useGame((state) => state.hud?.sign);
  const command = useGame((state) => state.command);
  if (!guess || !sign) return null;

  const stop = (): void => command({ kind: 'stopGuessing' });
  const asked = guess.word === undefined ? undefined : findOnSign(sign, guess.word);
  const footer = guess.verdict && (
    <Button tone="go" hint="act" autoFocus onClick={stop}>
      {t('guess.carryOn')}
    </Button>
  );
  return (
    <Dialog title={t(asked ? 'guess.which' : 'guess.pick')} onClose={stop} footer={footer}>
      {asked ? (
        <p className={styles.sign}>
          <Ja className={styles.word}>{asked.text}</Ja>
          {asked.row !== asked.text && <Ja className={styles.row}>{asked.row}</Ja>}
        </p>
      ) : (
        <Options
          options={sign.guessable.map((word) => ({
            word,
            label: <Ja className={styles.candidate}>{findOnSign(sign, word).text}</Ja>,
          }))}
          onPick={(word) => command({ kind: 'guess', word })}
        />
      )}
      {asked && !guess.verdict && (
        <Options
          options={guess.options.map((entry) => ({
            word: entry.ja,
            label: <span lang={glossary.glossLanguage}>{glossary.meaning(entry)}</span>,
          }))}
          onPick={(word) => command({ kind: 'answer', word })}
        />
      )}
      {guess.verdict ? <Verdict verdict={guess.verdict} /> : <p className={styles.aside}>{t('guess.noHurry')}</p>}
    </Dialog>
  );
}
