/** As Japan's machines print it, for cards, tickets and coins. A sentence takes `useQuantities`. */
export function formatYen(amount: number): string {
  return `¥${amount.toLocaleString('en-US')}`;
}

/** Such as 1:05. */
export function formatDuration(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** Japanese puts no space between sentences. */
export function joinSentences(...sentences: readonly (string | false | undefined)[]): string {
  return sentences
    .filter(Boolean)
    .join(' ')
    .replace(/([。！？]) /gu, '$1');
}
