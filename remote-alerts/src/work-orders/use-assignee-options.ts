import { useRead } from '@portal/shared-ui/page';

export function useAssigneeOptions(): { value: string; label: string }[] {
  const { data } = useRead(
    'GET /cf/v1/dealer-management/work_assignees',
    {},
    { live: ['account'] },
  );
  return data?.results.map(({ id, name }) => ({ value: id, label: name })) ?? [];
}
