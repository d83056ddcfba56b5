const VOICED_EXIT = '口 is voiced in the name of an exit, as in 東口.';
const VOICED_PLACE = '所 is voiced after another noun, as in 案内所.';
const SHORT_FORM = '快特 is the railways’ short form of 快速特急, from the first sound of each half.';

/** Words whose reading edict cannot confirm, and why ours stands. */
export const EXCEPTIONS: Readonly<Record<string, string>> = {
  快特: SHORT_FORM,
  エアポート快特: SHORT_FORM,
  手荷物受取所: VOICED_PLACE,
  お忘れ物承り所: VOICED_PLACE,
  公園口: VOICED_EXIT,
  港南口: VOICED_EXIT,
  東南口: VOICED_EXIT,
  高輪口: VOICED_EXIT,
  電気街口: VOICED_EXIT,
  丸印: '印 is voiced after another noun, as in 矢印.',
  東武: 'A company’s name.',
  浅草寺: 'A temple’s name, read with the Chinese sounds of 浅草.',
  月: 'On signs it follows a number in a date, and is then read がつ.',
};
