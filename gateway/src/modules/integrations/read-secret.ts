import { UnknownKeyError, unseal } from '../../platform';
import type { Config } from '../../platform';
import { DeliveryFailure } from './delivery-failure';

/** For an attempt to deliver, which fails for good if the secret's key is lost. */
export const readSecret = <Values>(config: Config, sealed: string): Promise<Values> =>
  unseal<Values>(config, sealed).catch((error: unknown) => {
    throw error instanceof UnknownKeyError ? new DeliveryFailure('unreadable_secret') : error;
  });
