import { COVERAGE_LABELS, EXPIRY_WINDOWS } from '@portal/shared-contracts/licenses';
import type { UndoResult } from '@portal/shared-contracts/licenses';
import { Alert, Button, onDemand, useLabels, useSearchParams } from '@portal/shared-ui/core';
import { DataList, placeFilters } from '@portal/shared-ui/list';
import type { FilterOf } from '@portal/shared-ui/list';
import { FirstCustomerButton, Page } from '@portal/shared-ui/page';
import { Cctv, KeyRound } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { KeptLicenses } from './KeptLicenses';
import { RenewButton } from './RenewButton';
import type { Task } from './task';
import { useCameraColumns } from './use-camera-columns';

const AssignDialog = onDemand(() => import('./AssignDialog'));
const MoveDialog = onDemand(() => import('./MoveDialog'));
const UndoDialog = onDemand(() => import('./UndoDialog'));

const CAMERAS = 'GET /cf/v1/dealer-management/camera_licenses';

function useFilters(): FilterOf<typeof CAMERAS>[] {
  const t = useT();
  const coverages = useLabels(COVERAGE_LABELS);
  return [
    ...placeFilters({ customer: t('license.customer'), site: t('license.site') }),
    { kind: 'choice', name: 'coverage', label: t('license.status'), options: coverages.options },
    {
      kind: 'choice',
      name: 'expiring',
      label: t('assignment.expiring'),
      options: EXPIRY_WINDOWS.map((days) => ({ value: days, label: t('pool.expiring', { days }) })),
    },
  ];
}

export default function AssignmentPage(): ReactNode {
  const t = useT();
  const [parameters, setParameters] = useSearchParams();
  const [started, setStarted] = useState<Task>();
  const [justAssigned, setJustAssigned] = useState<string[]>([]);
  const [justUndone, setJustUndone] = useState<UndoResult>();

  const customerId = parameters.get('customerId') ?? undefined;
  const siteId = parameters.get('siteId') ?? undefined;
  const linkedCamera = parameters.get('assign');
  const task: Task | undefined = linkedCamera
    ? { kind: 'assign', cameraIds: [linkedCamera], renew: true }
    : started;

  function close(): void {
    setStarted(undefined);
    if (!linkedCamera) return;
    setParameters(
      [...parameters].filter(([name]) => name !== 'assign'),
      { replace: true },
    );
  }

  function showAssigned(licenseIds: string[]): void {
    setJustAssigned(licenseIds);
    setJustUndone(undefined);
  }

  function showUndone(result: UndoResult): void {
    setJustAssigned([]);
    setJustUndone(result);
  }

  return (
    <Page
      title={t('assignment.title')}
      description={t('assignment.description')}
      actions={
        <>
          <RenewButton customerId={customerId} />
          <Button
            type="primary"
            icon={<KeyRound />}
            onClick={() => setStarted({ kind: 'assign', customerId, siteId: customerId && siteId })}
          >
            {t('assign.title')}
          </Button>
        </>
      }
    >
      {justAssigned.length > 0 && (
        <Alert
          type="success"
          showIcon
          title={t('assign.done', { count: justAssigned.length })}
          closable={{ onClose: () => setJustAssigned([]), 'aria-label': t('ui.close') }}
          action={
            <Button
              size="small"
              onClick={() => setStarted({ kind: 'undo', licenseIds: justAssigned })}
            >
              {t('undo.action')}
            </Button>
          }
        />
      )}
      {justUndone && <KeptLicenses result={justUndone} onClose={() => setJustUndone(undefined)} />}
      <DataList
        operation={CAMERAS}
        label={t('assignment.title')}
        searchLabel={t('assignment.search')}
        defaultSort="ends_on"
        live={['licenses']}
        filters={useFilters()}
        columns={useCameraColumns(setStarted)}
        bulkActions={(selected) => {
          const cameraIds = selected.filter(({ removed }) => !removed).map(({ id }) => id);
          return (
            <Button
              type="primary"
              disabled={cameraIds.length === 0}
              onClick={() => setStarted({ kind: 'assign', cameraIds, renew: true })}
            >
              {t('assign.selection')}
            </Button>
          );
        }}
        empty={{
          icon: <Cctv />,
          title: t('assignment.empty'),
          description: t('assignment.empty-hint'),
          action: <FirstCustomerButton />,
        }}
      />

      {task?.kind === 'assign' && (
        <AssignDialog {...task} onAssigned={showAssigned} onClose={close} />
      )}
      {task?.kind === 'move' && <MoveDialog {...task} onClose={close} />}
      {task?.kind === 'undo' && <UndoDialog {...task} onUndone={showUndone} onClose={close} />}
    </Page>
  );
}
