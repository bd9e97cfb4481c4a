import type { ResultOf } from '@portal/shared-contracts/api';
import type { TestClient } from './test-client';

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAMAAAACCAAAAAC4HznGAAAADklEQVR42mNoaGhgAGIADAgDAdjJ9/AAAAAASUVORK5CYII=',
  'base64',
);

/** A grey PNG of 3 × 2 pixels, padded to the size. */
export const pngOf = (size: number): Buffer => Buffer.concat([PNG], size);

export async function uploadLogo(
  client: TestClient,
  content: Buffer,
  { name = 'logo.png', token = '' } = {},
): Promise<ResultOf<'POST /files/uploads'>> {
  const form = new FormData();
  form.set('file', new Blob([new Uint8Array(content)], { type: 'image/png' }), name);
  const encoded = new Response(form);
  const grant = token
    ? { token }
    : await client.call('GET /api/v1/face/tracking_objects/get_token');
  return client.call(
    'POST /files/uploads',
    { query: { token: grant.token } },
    {
      headers: { 'content-type': encoded.headers.get('content-type') ?? '' },
      payload: Buffer.from(await encoded.arrayBuffer()),
    },
  );
}
