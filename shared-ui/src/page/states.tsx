import { isApiError } from '@portal/shared-contracts/api';
import Button from 'antd/es/button';
import { CloudOff, Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { useErrorMessage, useText } from '../core/i18n/use-text';
import { NoPermission, NotFound } from '../core/StatusScreen';
import type { Read } from './operations';
import { Row } from './Page';
import styles from './states.module.css';

export interface EmptyStateProps {
  icon?: ReactNode;
  title: string;
  description?: string;
  action?: ReactNode;
}

export function EmptyState({
  icon = <Inbox />,
  title,
  description,
  action,
}: EmptyStateProps): ReactNode {
  return (
    <div className={styles.empty}>
      <span className={styles.icon}>{icon}</span>
      <strong>{title}</strong>
      {description && <p>{description}</p>}
      {action}
    </div>
  );
}

export function ErrorState({
  read,
  action,
}: {
  read: Read<unknown>;
  action?: ReactNode;
}): ReactNode {
  const t = useText();
  const messageOf = useErrorMessage();
  return (
    <div role="alert">
      <EmptyState
        icon={<CloudOff />}
        title={t('ui.load-failed')}
        description={messageOf(read.error)}
        action={
          <Row>
            <Button loading={read.isFetching} onClick={() => void read.refetch()}>
              {t('ui.retry')}
            </Button>
            {action}
          </Row>
        }
      />
    </div>
  );
}

export function LoadingState({ lines = 5 }: { lines?: number }): ReactNode {
  return (
    <div role="status" aria-label={useText()('ui.loading')} className={styles.loading}>
      {Array.from({ length: lines }, (_, index) => (
        <span key={index} />
      ))}
    </div>
  );
}

interface LoadedProps<Result> {
  read: Read<Result>;
  /** The read is the subject of the whole page, so a 404 or a 403 becomes that screen. */
  isPage?: boolean;
  children: (result: Result) => ReactNode;
}

/** Shows a read's result, or its loading or error state. A failed refresh keeps the last result. */
export function Loaded<Result>({ read, isPage, children }: LoadedProps<Result>): ReactNode {
  if (read.data !== undefined) return children(read.data);
  if (!read.isError) return <LoadingState />;
  const status = isPage && isApiError(read.error) ? read.error.status : undefined;
  if (status === 404) return <NotFound />;
  return status === 403 ? <NoPermission /> : <ErrorState read={read} />;
}
