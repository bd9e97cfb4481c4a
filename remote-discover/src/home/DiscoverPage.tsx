import { RESOURCE_KIND_LABELS } from '@portal/shared-contracts/discover';
import { discoverLinks, revenueLinks } from '@portal/shared-contracts/routes';
import { Link, LinkButton, useCan, useLabels } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { FirstCustomerNotice, Gated, Page, Row } from '@portal/shared-ui/page';
import { BadgeCheck, CircleDollarSign } from 'lucide-react';
import type { ReactNode } from 'react';
import { RegisterDealButton } from '../deals/RegisterDealButton';
import { useT } from '../locales';
import { ResourceTile } from '../resources/ResourceTile';
import { TrialCarousel } from '../trials/TrialCarousel';
import styles from './home.module.css';

interface OfferProps {
  icon: ReactNode;
  title: string;
  text: string;
  children: ReactNode;
}

function Offer({ icon, title, text, children }: OfferProps): ReactNode {
  return (
    <section className={styles.offer} aria-label={title}>
      <span className={styles.icon}>{icon}</span>
      <div>
        <h2>{title}</h2>
        <p>{text}</p>
        <Row>{children}</Row>
      </div>
    </section>
  );
}

export function DiscoverPage(): ReactNode {
  const t = useT();
  const kinds = useLabels(RESOURCE_KIND_LABELS);
  const hasTrials = useCan('freeTrial');
  const hasRevenue = useCan('revenue');

  return (
    <Page title={t('discover.title')} description={t('discover.description')}>
      <FirstCustomerNotice text={t('discover.welcome')} />
      <div className={styles.offers} data-with-carousel={hasTrials}>
        {hasTrials && <TrialCarousel />}
        <div className={styles.aside}>
          <Gated gate="deals">
            <Offer icon={<BadgeCheck />} title={t('deals.title')} text={t('deals.description')}>
              <RegisterDealButton />
              <Link className={styles.more} to={discoverLinks.deals()}>
                {t('deals.view')}
              </Link>
            </Offer>
          </Gated>
          {hasRevenue && (
            <Offer
              icon={<CircleDollarSign />}
              title={t('subscription.title')}
              text={t('subscription.text')}
            >
              <LinkButton to={revenueLinks.revenue()}>{t('subscription.action')}</LinkButton>
            </Offer>
          )}
        </div>
      </div>

      <h2 className={styles.heading}>{t('resources.label')}</h2>
      <DataList
        operation="GET /cf/v1/dealer-management/resources"
        label={t('resources.label')}
        searchLabel={t('resources.search')}
        filters={[
          { kind: 'choice', name: 'kind', label: t('resources.kind'), options: kinds.options },
        ]}
        renderTile={(resource) => <ResourceTile resource={resource} />}
        exportable={false}
        empty={{ title: t('resources.empty'), description: t('resources.empty-hint') }}
      />
    </Page>
  );
}
