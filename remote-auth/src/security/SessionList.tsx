import { SIGN_IN_METHOD_LABELS } from '@portal/shared-contracts/security';
import { useFormat, useLabels } from '@portal/shared-ui/core';
import { ActionButton, Badge, Loaded, Muted, useRead, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import styles from './security.module.css';
import { useWording } from './wording';

/** The user's own sessions, or a colleague's. */
export function SessionList({ userId }: { userId?: string }): ReactNode {
  const w = useWording();
  const write = useWrite();
  const format = useFormat();
  const methods = useLabels(SIGN_IN_METHOD_LABELS);
  const read = useRead(
    'GET /cf/v1/dealer-management/sessions',
    { query: { userId } },
    { live: ['account'] },
  );

  return (
    <Loaded read={read}>
      {({ results }) =>
        results.length === 0 ? (
          <Muted>{w('sessions.none')}</Muted>
        ) : (
          <ul className={styles.items} aria-label={w('sessions.title')}>
            {results.map(({ id, browser, address, method, last_used_at: usedAt, is_current }) => (
              <li key={id}>
                <div>
                  <div>{browser || w('sessions.unknown')}</div>
                  <Muted>
                    {[
                      address,
                      methods.of(method),
                      w('factors.used', { time: format.dateTime(usedAt) }),
                    ]
                      .filter(Boolean)
                      .join(' · ')}
                  </Muted>
                </div>
                {is_current ? (
                  <Badge tone="good">{w('sessions.current')}</Badge>
                ) : (
                  <ActionButton
                    action={() =>
                      write('DELETE /cf/v1/dealer-management/sessions/{id}', { params: { id } })
                    }
                  >
                    {w('sessions.end')}
                  </ActionButton>
                )}
              </li>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}
