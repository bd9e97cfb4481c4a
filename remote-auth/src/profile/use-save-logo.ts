import { useHost } from '@portal/shared-ui/core';

/** Gets a grant, uploads the file, and makes the upload the logo. */
export function useSaveLogo(hasLogo: boolean): (file: File) => Promise<void> {
  const { api, session, report } = useHost();

  return async (file) => {
    const { token } = await api.call('GET /api/v1/face/tracking_objects/get_token', {});
    const form = new FormData();
    form.set('file', file);
    const image = await api
      .call('POST /files/uploads', { query: { token } }, { form })
      .catch((error: unknown) => {
        if (error !== undefined) report(error, 'S3');
        throw error;
      });
    await api.call(
      hasLogo
        ? 'PUT /cf/v1/dealer-management/dealers/update_avatar'
        : 'POST /cf/v1/dealer-management/dealers/create_avatar',
      { body: { image } },
    );
    await session.refresh();
  };
}
