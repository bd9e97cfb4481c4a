import type { StageAudience } from '@portal/shared-contracts/host';
import { CommandError } from '../command-error';

/** Reads `10`, `10%`, `TP1234567,TP7654321`, or a share together with names. */
export function parseAudience(text: string): StageAudience {
  const parts = text
    .toUpperCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const tppNumbers = parts.filter((part) => /^TP\d+$/.test(part));
  const [share = '0', ...others] = parts.filter((part) => !tppNumbers.includes(part));
  const percent = /^\d{1,2}%?$/.test(share) ? parseInt(share, 10) : NaN;
  if (others.length > 0 || Number.isNaN(percent) || percent + tppNumbers.length === 0)
    throw new CommandError(
      `--stage takes a percentage from 1 to 99, or TPP numbers such as TP1234567,TP7654321, and not "${text}".`,
    );
  return { percent, tppNumbers };
}

export const describeAudience = ({ percent, tppNumbers }: StageAudience): string =>
  [...(percent ? [`${percent}% of dealers`] : []), ...tppNumbers].join(', ');
