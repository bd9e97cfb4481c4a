import { licenseName } from '@portal/shared-contracts/licenses';
import { licenseLinks } from '@portal/shared-contracts/routes';
import { FREE_TRIAL_DAYS, MAX_TRIAL_LICENSES_PER_REQUEST } from '@portal/shared-contracts/rules';
import { Alert, Link, useCan, useLanguage } from '@portal/shared-ui/core';
import { Select } from '@portal/shared-ui/fields';
import {
  ActionButton,
  Loaded,
  Muted,
  Row,
  Section,
  useRead,
  useWrite,
} from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from './locales';
import { CAMERA_LICENSES } from './parts';

interface OfferProps {
  customerId: string;
}

const LIVE = { live: ['licenses', 'devices'] } as const;

function Shortage(counts: { needed: number; available: number }): ReactNode {
  const t = useT();
  const canBuy = useCan('licenseStore');
  const canRequest = useCan('licenseRequests');
  const remedy = canBuy ? (
    <Link to={licenseLinks.licenseStore()}>{t('licenses.offer.buy')}</Link>
  ) : (
    canRequest && <Link to={licenseLinks.licenseRequests()}>{t('licenses.offer.request')}</Link>
  );
  return <Alert type="warning" title={t('licenses.offer.short', counts)} action={remedy} />;
}

function FromPool({ customerId }: OfferProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const language = useLanguage();
  const [sku, setSku] = useState<string>();
  const assignment = { sku: sku ?? '', customer_id: customerId };
  const options = useRead('GET /cf/v1/dealer-management/license_options', {}, LIVE);
  const preview = useRead(
    'GET /cf/v1/dealer-management/license_assignments/preview',
    { query: assignment },
    { ...LIVE, enabled: !!sku },
  );

  return (
    <>
      <Select
        style={{ maxWidth: 360 }}
        aria-label={t('licenses.license')}
        placeholder={t('licenses.offer.choose')}
        loading={options.isPending}
        value={sku}
        onChange={setSku}
        options={options.data?.results.map((option) => ({
          value: option.sku,
          label: t('licenses.offer.option', {
            name: licenseName(option, language),
            count: option.available,
          }),
        }))}
      />
      {sku && (
        <Loaded read={preview}>
          {({ steps, needed, available, fingerprint }) => {
            const leftOut = steps.filter(({ outcome }) => outcome === 'ineligible');
            const cameras = leftOut.map(({ camera }) => camera.name).join(', ');
            const body = { ...assignment, fingerprint, skip_ineligible: true };
            return (
              <>
                {leftOut.length > 0 && (
                  <Muted>
                    {t('licenses.offer.left-out', { reason: t('license.third-party'), cameras })}
                  </Muted>
                )}
                {needed > available && <Shortage needed={needed} available={available} />}
                {needed > 0 && needed <= available && (
                  <Row>
                    <ActionButton
                      success={t('common.success')}
                      action={() =>
                        write('POST /cf/v1/dealer-management/license_assignments', { body })
                      }
                    >
                      {t('licenses.offer.assign', { count: needed })}
                    </ActionButton>
                  </Row>
                )}
              </>
            );
          }}
        </Loaded>
      )}
    </>
  );
}

function OnTrial({ customerId }: OfferProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const read = useRead(
    CAMERA_LICENSES,
    { query: { customerId, suits: 'trial', limit: MAX_TRIAL_LICENSES_PER_REQUEST } },
    LIVE,
  );
  const camera_ids = read.data?.results.map(({ id }) => id) ?? [];
  if (camera_ids.length === 0) return null;

  return (
    <Row>
      <ActionButton
        success={t('common.success')}
        action={() => write('POST /cf/v1/dealer-management/trials', { body: { camera_ids } })}
      >
        {t('licenses.offer.trial', { count: camera_ids.length })}
      </ActionButton>
      <Muted>{t('licenses.offer.trial-hint', { days: FREE_TRIAL_DAYS })}</Muted>
    </Row>
  );
}

/** The installation's offer: license the new cameras from the pool, or start their trials. */
export function LicenseOffer({ customerId }: OfferProps): ReactNode {
  const t = useT();
  const hasTrials = useCan('freeTrial');
  const summary = useRead(
    'GET /cf/v1/dealer-management/license_summary',
    { query: { customerId } },
    LIVE,
  );

  return (
    <Section title={t('licenses.title')}>
      <Loaded read={summary}>
        {({ cameras: { unlicensed, grace } }) =>
          unlicensed + grace === 0 ? (
            <p>{t('licenses.offer.covered')}</p>
          ) : (
            <>
              <p>{t('licenses.offer.lacking', { count: unlicensed + grace })}</p>
              <FromPool customerId={customerId} />
              {hasTrials && <OnTrial customerId={customerId} />}
            </>
          )
        }
      </Loaded>
    </Section>
  );
}
