import { RESOURCE_KIND_LABELS } from '@portal/shared-contracts/discover';
import { discoverLinks } from '@portal/shared-contracts/routes';
import { useFormat, useLabels, useParams } from '@portal/shared-ui/core';
import { Badge, Loaded, Muted, Page, Section, useRead } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './resources.module.css';

export default function ResourcePage(): ReactNode {
  const t = useT();
  const format = useFormat();
  const kinds = useLabels(RESOURCE_KIND_LABELS);
  const { id = '' } = useParams();
  const read = useRead('GET /cf/v1/dealer-management/resources/{id}', { params: { id } });

  return (
    <Loaded read={read} isPage>
      {({ title, summary, kind, sections, updated_at }) => (
        <Page
          narrow
          title={title}
          description={summary}
          badge={<Badge tone="info">{kinds.of(kind)}</Badge>}
          back={{ to: discoverLinks.discover(), label: t('discover.title') }}
        >
          <Section>
            {sections.map(({ heading, text, steps }) => (
              <div key={heading} className={styles.passage}>
                <h2>{heading}</h2>
                {text && <p>{text}</p>}
                {steps && (
                  <ol>
                    {steps.map((step) => (
                      <li key={step}>{step}</li>
                    ))}
                  </ol>
                )}
              </div>
            ))}
            <Muted>{t('resources.updated', { date: format.date(updated_at) })}</Muted>
          </Section>
        </Page>
      )}
    </Loaded>
  );
}
