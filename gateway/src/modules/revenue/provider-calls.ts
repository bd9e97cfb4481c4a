import { isDatabaseAway, Refusal } from '../../platform';
import type { Services } from '../../platform';
import { chooseProvider } from '../payments';
import type { PaymentProvider } from '../payments';
import { providerUnreachable } from './refusals';

/** For a call that someone is waiting for: the provider's failure is logged, and named as such. */
export async function askProvider<Result>(
  services: Services,
  ask: (provider: PaymentProvider) => Promise<Result>,
): Promise<Result> {
  try {
    return await ask(await chooseProvider(services));
  } catch (err) {
    if (err instanceof Refusal || isDatabaseAway(err)) throw err;
    services.log.warn({ err }, 'a call to the payment provider failed');
    throw providerUnreachable();
  }
}
