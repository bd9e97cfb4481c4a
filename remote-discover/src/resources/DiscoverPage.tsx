import { RESOURCE_KIND_LABELS } from '@portal/shared-contracts/discover';
import { useLabels } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { Page } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { ResourceTile } from './ResourceTile';

export function DiscoverPage(): ReactNode {
  const t = useT();
  const kinds = useLabels(RESOURCE_KIND_LABELS);

  return (
    <Page title={t('discover.title')} description={t('discover.description')}>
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
