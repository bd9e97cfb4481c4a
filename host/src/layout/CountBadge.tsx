import type { ReadId } from '@portal/shared-contracts/api';
import type { MenuBadge } from '@portal/shared-contracts/routes';
import { useBusEvent, useHost } from '@portal/shared-ui/core';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import styles from './MenuList.module.css';

const MOST_SHOWN = 99;
/** A large outage sends one event for each customer, so a read waits this long after the last answer. */
const REST_MS = 1000;

export function CountBadge({ operation, topic }: MenuBadge): ReactNode {
  const { api } = useHost();
  const [count, setCount] = useState(0);
  const isOutdated = useRef(false);
  useBusEvent('changed', (change) => (isOutdated.current ||= change.topic === topic));
  useBusEvent('reconnected', () => (isOutdated.current = true));

  useEffect(() => {
    let isShown = true;
    async function readIfOutdated(): Promise<void> {
      if (!isShown) return;
      if (isOutdated.current) {
        isOutdated.current = false;
        await api.call(operation as ReadId, {}).then(
          (reply) => isShown && setCount((reply as { count: number }).count),
          // The last count stays until the next change or reconnection.
          () => undefined,
        );
      }
      setTimeout(() => void readIfOutdated(), REST_MS);
    }
    isOutdated.current = true;
    void readIfOutdated();
    return () => {
      isShown = false;
    };
  }, [api, operation]);

  return (
    count > 0 && (
      <span className={styles.count}>{count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}</span>
    )
  );
}
