import { Button, Link, useHost } from '@portal/shared-ui/core';
import { Page } from '@portal/shared-ui/page';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import styles from './ListPage.module.css';

export function ListPage(): ReactNode {
  const { bus } = useHost();
  // It never unsubscribes, as a careless remote might not: the host has to.
  useEffect(
    () =>
      void bus.subscribe('changed', ({ topic }) => topic === 'revenue' && console.info('reaction')),
    [bus],
  );

  return (
    <Page title="Fixture list">
      <Link to="/discover/form">Open the form</Link>
      <Button onClick={() => bus.publish('changed', { topic: 'revenue' })}>Publish an event</Button>
      <div className={styles.tall} />
    </Page>
  );
}
