import { SECOND_MS } from '@portal/shared-contracts/rules';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { useFormat } from '../core/i18n/use-format';

/** The time left until a moment. It only shows: the gateway's clock decides when that has come. */
export function Countdown({ until }: { until: string }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), SECOND_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    <time role="timer" dateTime={until}>
      {useFormat().duration(Math.max(0, Date.parse(until) - now))}
    </time>
  );
}
