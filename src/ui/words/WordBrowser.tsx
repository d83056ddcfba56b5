import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { knows } from '../../core/language/knowledge';
import type { Entry } from '../../core/language/types';
import { selectKnowledge } from '../../store/selectors';
import { Choice } from '../kit/Choice';
import { useGame } from '../stores';
import styles from './page.module.css';
import { Pages } from './Pages';
import { SearchField } from './SearchField';
import { useIsOnJourney, useSecrets } from './useLearner';
import { useSearch } from './useSearch';
import { WordSummary } from './WordSummary';
import { WordTile } from './WordTile';

interface Props {
  readonly query: string;
  readonly onQuery: (query: string) => void;
  readonly onOpen: (word: Entry) => void;
}

const SHOWN = ['all', 'known', 'new'] as const;
const PAGE_WORDS = 48;

/** The whole dictionary, easiest first after the level's core words, to search and to narrow down. */
export function WordBrowser({ query, onQuery, onOpen }: Props): ReactNode {
  const { t } = useTranslation();
  const { t: study } = useTranslation('study');
  const all = useGame(({ catalogue }) => catalogue.lexicon.words);
  const knowledge = useGame(selectKnowledge);
  const core = useGame(({ journey }) => journey?.itinerary.level?.words);
  const isOnJourney = useIsOnJourney();
  const secretOf = useSecrets();
  const [tier, setTier] = useState<number>();
  // Sorted by what was known on choosing, so that a word that is bought stays under the focus.
  const [{ shown, asOf }, setShown] = useState({ shown: 'all' as (typeof SHOWN)[number], asOf: knowledge });
  const byTier = all.toSorted((a, b) => a.tier - b.tier);
  const isCore = ({ ja }: Entry): number => Number(core?.includes(ja) ?? false);
  const words = (useSearch(query) ?? byTier.toSorted((a, b) => isCore(b) - isCore(a))).filter(
    (word) => word.tier === (tier ?? word.tier) && (shown === 'all' || knows(asOf, word) === (shown === 'known')),
  );
  const tiers = [...new Set(byTier.map((word) => word.tier))];
  return (
    <>
      <WordSummary />
      <div className={styles.tools}>
        <SearchField value={query} onChange={onQuery} />
        <Choice
          label={study('list.show')}
          options={SHOWN.map((value) => ({ value, label: study(`list.${value}`) }))}
          value={shown}
          onChange={(value) => setShown({ shown: value, asOf: knowledge })}
        />
        <Choice<number | undefined>
          label={study('list.tier')}
          options={tiers.map((value) => ({ value, label: String(value) }))}
          value={tier}
          onChange={(value) => setTier(value === tier ? undefined : value)}
        />
      </div>
      <p className={styles.note} role="status">
        {words.length > 0 ? study('list.count', { count: words.length }) : study('list.none')}{' '}
        {isOnJourney ? study('list.onJourney') : t('words.about')}
      </p>
      <Pages key={`${query} ${tier} ${shown}`} count={Math.ceil(words.length / PAGE_WORDS)}>
        {(page) => (
          <ul className={styles.tiles}>
            {words.slice(page * PAGE_WORDS, (page + 1) * PAGE_WORDS).map((word) => (
              <li key={word.ja}>
                <WordTile word={word} secret={secretOf(word)} onOpen={onOpen} />
              </li>
            ))}
          </ul>
        )}
      </Pages>
    </>
  );
}
