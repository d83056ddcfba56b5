import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Level } from '../../core/level/schema';
import { easeTerms, termsOfLevel } from '../../core/level/terms';
import { rulesFor } from '../../core/progress/loadoutOf';
import { classes } from '../kit/classes';
import { Icon, type IconName } from '../kit/Icon';
import { Ja } from '../kit/Ja';
import { Sprite } from '../kit/Sprite';
import { useGame, useSettings } from '../stores';
import { useQuantities } from '../text/useQuantities';
import styles from './LevelFacts.module.css';
import { keysOf } from './standing';

/** A level's limits as the player's skills make them, its twists, its core words, its shortcuts and its rewards. */
export function LevelFacts({ level }: { readonly level: Level }): ReactNode {
  const { t } = useTranslation('board');
  const { sayYen, saySpan } = useQuantities();
  const { t: perkText } = useTranslation('perks');
  const catalogue = useGame((state) => state.catalogue);
  const profile = useGame((state) => state.profile);
  const hasClocks = useSettings(({ isRelaxed }) => !isRelaxed);
  const { budget, quiz, reward = [] } = level;
  const rules = rulesFor(catalogue, profile);
  const { timeLimitSec, mostMissedTrains, card, cash, paperOnly, expressTickets, phone, batteryPercent } = easeTerms(
    rules,
    termsOfLevel(rules, level),
  );
  const twists: readonly (readonly [IconName, string | false | undefined])[] = [
    ['hourglass', hasClocks && timeLimitSec !== undefined && t('twist.time', { time: saySpan(timeLimitSec) })],
    ['train', hasClocks && mostMissedTrains !== undefined && t('twist.missed', { most: mostMissedTrains })],
    ['coin', budget !== undefined && t('twist.card', { yen: sayYen(card) })],
    ['coin', level.profile?.cash !== undefined && t('twist.cash', { yen: sayYen(cash) })],
    ['ticket', paperOnly && t('twist.paper')],
    ['ticket', expressTickets && t('twist.express')],
    ['phone', phone === 'choice' && t('twist.phoneChoice')],
    ['phone', phone === 'always' && t('twist.phone', { battery: batteryPercent })],
    ['note', quiz?.scoreForThirdStar !== undefined && t('twist.quiz', { score: quiz.scoreForThirdStar })],
  ];
  // Before the first win, items mean nothing to the player.
  const keys = profile.xp > 0 ? keysOf(catalogue, profile, level) : [];
  const nameOf = (item: string): string => perkText(`item.${item}.name`);
  const isTaken = profile.rewarded.includes(level.id);
  const offered = reward.filter((item) => profile.items.includes(item) === isTaken);
  return (
    <ul className={styles.facts}>
      {twists.map(
        ([icon, text]) =>
          text && (
            <li key={text} className={styles.twist}>
              <Icon name={icon} />
              {text}
            </li>
          ),
      )}
      {level.words && (
        <li className={styles.words} aria-label={t('words')} title={t('words')}>
          {level.words.map((word) => (
            <Ja key={word}>{word}</Ja>
          ))}
        </li>
      )}
      {keys.map(({ item, isWorn }) => (
        <li key={item} className={classes(isWorn && styles.worn)}>
          <Sprite name="ui_key" />
          {t(isWorn ? 'shortcut.open' : 'shortcut.shut', { item: nameOf(item) })}
        </li>
      ))}
      {offered.length > 0 && (
        <li>
          <Sprite name={isTaken ? 'ui_check' : 'ui_gift'} />
          {t(isTaken ? 'reward.taken' : 'reward.oneOf')}
          {offered.map((item) => (
            <span key={item} className={styles.item} role="img" aria-label={nameOf(item)} title={nameOf(item)}>
              <Sprite name={`icon_item_${item}`} />
            </span>
          ))}
        </li>
      )}
    </ul>
  );
}
