import type { InputOf, OperationId, ResultOf } from '@portal/shared-contracts/api';

type DeviceOperation = Extract<OperationId, `${string} /device/v1/${string}`>;

export type DeviceCall = <Id extends DeviceOperation>(
  id: Id,
  input: InputOf<Id>,
) => Promise<ResultOf<Id>>;
