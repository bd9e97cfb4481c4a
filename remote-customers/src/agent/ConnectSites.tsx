import { MAX_PAGE_SIZE } from '@portal/shared-contracts/rules';
import { Loaded, Section, TwoLines, useRead } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import type { CustomerProps } from '../customer/LoadedCustomer';
import styles from './agent.module.css';
import { ConnectSiteButton } from './ConnectSiteButton';
import { useT } from './locales';

/** The installation's offer to use a site agent in place of a bridge. */
export function ConnectSites({ customer }: CustomerProps): ReactNode {
  const t = useT();
  const read = useRead(
    'GET /cf/v1/dealer-management/sites',
    { query: { customerId: customer.id, limit: MAX_PAGE_SIZE } },
    { live: ['customers'] },
  );
  if (customer.sites === 0) return null;

  return (
    <Section title={t('agent.title')} description={t('agent.intro')}>
      <Loaded read={read}>
        {({ results }) => (
          <ul className={`${styles.rows} ${styles.sites}`}>
            {results.map((site) => (
              <li key={site.id}>
                <TwoLines detail={site.address}>{site.name}</TwoLines>
                <ConnectSiteButton site={site} disabled={customer.access !== 'full'} />
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}
