import { useBusEvent, useHost } from '@portal/shared-ui/core';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import styles from './MenuList.module.css';

const MOST_SHOWN = 99;
/** A large outage sends one event for each customer, so the reads are batched. */
const BATCH_MS = 250;

export function UnreadBadge(): ReactNode {
  const { api } = useHost();
  const [count, setCount] = useState(0);
  const [changes, setChanges] = useState(0);
  const isDue = useRef(false);

  function readAgain(): void {
    if (isDue.current) return;
    isDue.current = true;
    setTimeout(() => {
      isDue.current = false;
      setChanges((before) => before + 1);
    }, BATCH_MS);
  }
  useBusEvent('changed', ({ topic }) => topic === 'alerts' && readAgain());
  useBusEvent('reconnected', readAgain);

  useEffect(() => {
    let isLatest = true;
    api.call('GET /cf/v1/dealer-management/alerts/unread', {}).then(
      (unread) => isLatest && setCount(unread.count),
      // The last count stays until the next change or reconnection.
      () => undefined,
    );
    return () => {
      isLatest = false;
    };
  }, [api, changes]);

  return (
    count > 0 && (
      <span className={styles.unread}>{count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}</span>
    )
  );
}
