import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { wordsIn } from '../../core/view/wordTree';
import { joinSentences } from '../../i18n/format';
import { treeOf } from '../../store/study';
import { useGame } from '../stores';
import styles from './page.module.css';
import { Pages } from './Pages';
import { SearchField } from './SearchField';
import { useSearch } from './useSearch';
import type { WordBrowser } from './WordBrowser';
import { WordFamilies } from './WordFamilies';
import { WordSummary } from './WordSummary';

const PAGE_FAMILIES = 6;

/** The word tree. A search leaves the families of the words that it finds. */
export function TreeBrowser({ query, onQuery, onOpen }: ComponentProps<typeof WordBrowser>): ReactNode {
  const { t } = useTranslation('skills');
  const { t: study } = useTranslation('study');
  const tree = treeOf(useGame((state) => state.catalogue));
  const found = useSearch(query);
  const members = new Map(tree.families.map((family) => [family, new Set(wordsIn(family))]));
  const families = found
    ? [...new Set(found.flatMap((word) => tree.families.filter((family) => members.get(family)!.has(word))))]
    : tree.families;
  return (
    <>
      <WordSummary />
      <div className={styles.tools}>
        <SearchField value={query} onChange={onQuery} />
      </div>
      <p className={styles.note} role="status">
        {joinSentences(
          families.length > 0 ? t('wordTree.about') : study('list.noFamily'),
          t('wordTree.alone', { count: tree.alone }),
        )}
      </p>
      <Pages key={query} count={Math.ceil(families.length / PAGE_FAMILIES)}>
        {(page) => (
          <WordFamilies families={families.slice(page * PAGE_FAMILIES, (page + 1) * PAGE_FAMILIES)} onOpen={onOpen} />
        )}
      </Pages>
    </>
  );
}
