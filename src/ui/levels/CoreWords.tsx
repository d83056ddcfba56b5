import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Faded } from '../../core/memory/faded';
import { fadeText } from '../../core/view/fade';
import { viewText } from '../../core/view/text';
import { useGame } from '../stores';
import { SignText } from '../text/SignText';
import styles from './CoreWords.module.css';

interface Props {
  readonly words: readonly string[];
  readonly faded?: Faded | undefined;
}

/** A level's core words as a sign would show them, so that an unknown one gives no trap away. */
export function CoreWords({ words, faded }: Props): ReactNode {
  const { t } = useTranslation('board');
  const catalogue = useGame((state) => state.catalogue);
  const knowledge = useGame(({ profile }) => profile.knowledge);
  const text = viewText(catalogue, knowledge, words.join(' '), { isCramped: true });
  return (
    <p className={styles.words}>
      {t('words')}
      <SignText size="small" text={faded ? fadeText(faded, text) : text} />
    </p>
  );
}
