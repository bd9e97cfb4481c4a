import { COVERAGE_LABELS, COVERAGES, RENEWAL_WINDOW_DAYS } from '@portal/shared-contracts/licenses';
import { customerLinks, deviceLinks, licenseLinks } from '@portal/shared-contracts/routes';
import { Link, LinkButton, useFormat, useLabels } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { Details, Gated, Loaded, Section, TwoLines, useRead } from '@portal/shared-ui/page';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from './locales';
import { CAMERA_LICENSES, CoverageBadge, Terms } from './parts';

export default function LicensesTab({ customer }: { customer: { id: string } }): ReactNode {
  const t = useT();
  const { number } = useFormat();
  const coverages = useLabels(COVERAGE_LABELS);
  const query = { customerId: customer.id };
  const summary = useRead(
    'GET /cf/v1/dealer-management/license_summary',
    { query },
    { live: ['licenses'] },
  );

  return (
    <>
      <Section
        title={t('licenses.title')}
        actions={
          <Gated gate="assignLicenses">
            <LinkButton type="primary" to={licenseLinks.licenseAssignment(query)}>
              {t('licenses.manage')}
            </LinkButton>
          </Gated>
        }
      >
        <Loaded read={summary}>
          {({ cameras, expiring }) => (
            <Details
              items={[
                ...COVERAGES.map((coverage): [string, string] => [
                  coverages.of(coverage),
                  number(cameras[coverage]),
                ]),
                [
                  t('licenses.expiring', { days: RENEWAL_WINDOW_DAYS }),
                  number(expiring[RENEWAL_WINDOW_DAYS]),
                ],
              ]}
            />
          )}
        </Loaded>
      </Section>
      <DataList
        operation={CAMERA_LICENSES}
        label={t('licenses.title')}
        searchLabel={t('licenses.search')}
        fixedQuery={query}
        defaultSort="ends_on"
        live={['licenses']}
        filters={[
          {
            kind: 'choice',
            name: 'coverage',
            label: t('licenses.status'),
            options: coverages.options,
          },
        ]}
        columns={[
          {
            title: t('licenses.camera'),
            sort: 'name',
            render: ({ id, name, site, serial, removed }) => (
              <TwoLines
                detail={
                  <>
                    <Link to={customerLinks.sitePage(site.id)}>{site.name}</Link>
                    {serial && ` · ${serial}`}
                  </>
                }
              >
                <strong>{removed ? name : <Link to={deviceLinks.camera(id)}>{name}</Link>}</strong>
              </TwoLines>
            ),
          },
          {
            title: t('licenses.status'),
            main: true,
            render: ({ coverage }) => <CoverageBadge coverage={coverage} />,
          },
          {
            title: t('licenses.license'),
            sort: 'ends_on',
            render: (camera) => camera.coverage !== 'unlicensed' && <Terms camera={camera} />,
          },
        ]}
        empty={{ icon: <KeyRound />, title: t('licenses.empty') }}
      />
    </>
  );
}
