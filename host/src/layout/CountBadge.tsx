import type { ReadId } from '@portal/shared-contracts/api';
import type { MenuBadge } from '@portal/shared-contracts/routes';
import { useBusEvent, useHost } from '@portal/shared-ui/core';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import styles from './MenuList.module.css';

const MOST_SHOWN = 99;
/** A large outage sends one event for each customer, so the reads are batched. */
const BATCH_MS = 250;

export function CountBadge({ operation, topic }: MenuBadge): ReactNode {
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
  useBusEvent('changed', (change) => change.topic === topic && readAgain());
  useBusEvent('reconnected', readAgain);

  useEffect(() => {
    let isLatest = true;
    api.call(operation as ReadId, {}).then(
      (reply) => isLatest && setCount((reply as { count: number }).count),
      // The last count stays until the next change or reconnection.
      () => undefined,
    );
    return () => {
      isLatest = false;
    };
  }, [api, operation, changes]);

  return (
    count > 0 && (
      <span className={styles.count}>{count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}</span>
    )
  );
}
