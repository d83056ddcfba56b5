import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Entry } from '../../core/language/types';
import type { ErrandsView, ErrandView } from '../../core/view/errands';
import { Panel } from '../kit/Panel';
import { Pips } from '../kit/Pips';
import { Portrait } from '../kit/Portrait';
import { Sprite } from '../kit/Sprite';
import { useGlossary } from '../text/useGlossary';
import styles from './ErrandList.module.css';

interface MeaningsProps {
  readonly entries: readonly Entry[];
  readonly className: string | undefined;
}

function Meanings({ entries, className }: MeaningsProps): ReactNode {
  const glossary = useGlossary();
  return entries.map((entry) => (
    <span key={entry.id} className={className} lang={glossary.glossLanguage}>
      {glossary.meaning(entry)}
    </span>
  ));
}

function Place({ place }: Pick<ErrandView, 'place'>): ReactNode {
  return (
    <span className={styles.tags}>
      <span aria-hidden>→</span>
      <Meanings entries={place} className={styles.place} />
    </span>
  );
}

interface TaskProps {
  readonly errand: ErrandView;
  readonly namesPlace: boolean;
}

function Task({ errand: { id, companion, place, wants }, namesPlace }: TaskProps): ReactNode {
  const { t } = useTranslation('errands');
  return (
    <li className={styles.task}>
      <Portrait sprite={companion.sprite} />
      <p className={styles.words}>
        <span>{t(`errand.${id}.task`)}</span>
        {wants.length > 0 && (
          <span className={styles.tags}>
            <Meanings entries={wants} className={styles.want} />
          </span>
        )}
        {namesPlace && <Place place={place} />}
      </p>
    </li>
  );
}

/** Errands to one place stand side by side and name it once, since a tall list would hide the station. */
function sharedPlace(open: readonly ErrandView[]): ErrandView['place'] | undefined {
  const places = new Set(open.map(({ place }) => place.map(({ id }) => id).join()));
  return open.length > 1 && places.size === 1 ? open[0]!.place : undefined;
}

/** What is wanted now, by meaning alone, over a card with a space for each errand of the level. */
export function ErrandList({ errands: { all, slips } }: { readonly errands: ErrandsView }): ReactNode {
  const { t } = useTranslation('errands');
  const open = all.filter(({ state }) => state === 'open');
  const done = all.filter(({ state }) => state === 'done').length;
  const shared = sharedPlace(open);
  return (
    <Panel tone="light" className={styles.list} aria-label={t('title')}>
      {open.length === 0 && <p>{t(done === all.length ? 'allDone' : 'doneHere')}</p>}
      {open.length > 0 && (
        <ul className={shared ? styles.abreast : styles.tasks}>
          {open.map((errand) => (
            <Task key={errand.id} errand={errand} namesPlace={!shared} />
          ))}
        </ul>
      )}
      <div className={styles.foot}>
        {shared && <Place place={shared} />}
        <span
          className={styles.card}
          hidden={all.length === 1 && done === 0}
          role="img"
          aria-label={t('progress', { done, of: all.length })}
        >
          {all.map(({ id, state, picture, isPosted }) => (
            <span key={id} className={styles.space} data-state={state} data-ring={isPosted}>
              {state === 'done' && <Sprite name={picture ?? 'ui_check'} />}
            </span>
          ))}
        </span>
        {slips?.left === 0 && <span className={styles.warning}>{t('noSlips')}</span>}
        {slips && slips.left > 0 && (
          <span className={styles.slips}>
            <span aria-hidden>{t('slips')}</span>
            <Pips className={styles.pips} filled={slips.left} of={slips.of} label={t('slipsLeft', slips)} />
          </span>
        )}
      </div>
    </Panel>
  );
}
