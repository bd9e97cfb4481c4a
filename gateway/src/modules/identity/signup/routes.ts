import { email } from '@portal/shared-contracts/schema';
import { bearerToken, handlePage, invalidInput } from '../../../platform';
import type { Feature, StepsContext } from '../../../platform';
import { hashPassword } from '../session/passwords';
import { acceptInvitation, invitationState } from '../team/invitations';
import { activationPage } from './activation-page';
import { ACTIVATION_PATH, apply } from './applications';
import { enquiryPage } from './enquiry-page';
import { showLegalDocument } from './legal-page';
import { findUnusedKey, handleMasterKeys } from './master-keys';
import { resendActivation } from './resend';
import { salesContact } from './sales-contact';

async function register(context: StepsContext<'POST /api/v1/dealer/dealer/register'>) {
  const { body, request, transaction } = context;
  const { application } = body;
  const passwordHash = await hashPassword(body.user.password);

  if (!application) {
    const { user, dealer } = await transaction((db) =>
      acceptInvitation({ ...context, db }, bearerToken(request), passwordHash),
    );
    return { username: user.username, tpp_number: dealer.tppNumber };
  }

  const { data: address } = email.safeParse(body.user.username);
  if (!address) throw invalidInput([{ field: 'user.username', wording: 'validation.email' }]);
  await transaction((db) =>
    apply({ ...context, db }, { email: address, passwordHash }, application),
  );
  return { username: address, tpp_number: null };
}

export const signupFeature: Feature = {
  routes(router, services) {
    handleMasterKeys(router);
    handlePage(router, services, ACTIVATION_PATH, activationPage);
    handlePage(router, services, '/pages/join', enquiryPage);
    handlePage(router, services, '/pages/legal/:document', { show: showLegalDocument });

    router.handleInSteps('GET /api/v1/web/meta/sales_contact', ({ config }) =>
      Promise.resolve(salesContact(config)),
    );

    router.handle(
      'GET /cf/v1/external/master_key_validation',
      async ({ db, query, config }) => {
        const valid = (await findUnusedKey(db, query.master_key_token)) !== undefined;
        return { valid, signup_url: (valid && config.DEALER_SIGNUP_URL) || null };
      },
      { config: { rateLimit: { max: services.config.PUBLIC_RATE_LIMIT } } },
    );

    router.handle('GET /api/v1/dealer/dealer/invitation', async (context) => ({
      state: await invitationState(context, bearerToken(context.request)),
    }));

    router.handleInSteps('POST /api/v1/dealer/dealer/register', register);

    router.handle('POST /api/v1/dealer/dealer/resend_activation', resendActivation);
  },
};
