import type { ReactNode } from 'react';
import type { Badge } from '../../core/view/badges';
import { classes } from './classes';
import styles from './LineBadge.module.css';
import { discPath } from './pixelPaths';

/** A square with its corners stepped off, which looks as large as a disc of the same size. */
function squarePath(size: number, inset: number, steps: number): string {
  return Array.from({ length: steps + 1 }, (_, step) => {
    const [x, y] = [inset + 1 + step, inset + 1 + steps - step];
    return `M${x} ${y}H${size - x}V${size - y}H${x}z`;
  }).join('');
}

/** The outline, the band and the face. */
function layers(size: number, band: number): Record<'round' | 'square', string[]> & { size: number } {
  return {
    size,
    round: [0, 1, 1 + band].map((inset) => discPath(size, size / 2 - inset)),
    square: [squarePath(size, 0, 2), squarePath(size, 1, 1), squarePath(size, band, 0)],
  };
}

const NUMBERED = layers(28, 3);
const PLAIN = layers(18, 2);

/** A frame in the line's colour and its operator's shape: its letters, with a station's number under them if it has one. */
export function LineBadge({ badge: { code, number, colour, shape = 'round' } }: { readonly badge: Badge }): ReactNode {
  if (shape === 'plate')
    return (
      <span
        className={styles.plate}
        style={{ borderColor: colour }}
        role="img"
        aria-label={code + number}
        translate="no"
      >
        {code + number}
      </span>
    );
  const { size, [shape]: paths } = number ? NUMBERED : PLAIN;
  return (
    <span className={classes(styles.badge, number !== '' && styles.numbered)} role="img" aria-label={code + number}>
      <svg viewBox={`0 0 ${size} ${size}`} aria-hidden>
        {['var(--ink)', colour, 'var(--white)'].map((fill, layer) => (
          <path key={layer} d={paths[layer]} fill={fill} />
        ))}
      </svg>
      <span translate="no">{code}</span>
      {number && <span>{number}</span>}
    </span>
  );
}
