import { z } from 'zod';
import { idParams, requiredText } from '../schema';
import type { Operation } from '../schema';

const image = z.object({ Key: requiredText(200), Bucket: requiredText(200) });
const logo = z.object({ logo_url: z.string().nullable() });
const setLogo = { access: 'admin', body: z.object({ image }), response: logo } as const;

export const logoOperations = {
  'GET /api/v1/face/tracking_objects/get_token': {
    summary: 'Get a short-lived grant to upload one logo',
    access: 'admin',
    response: image.extend({ token: z.string(), expire: z.int().describe('Epoch seconds') }),
  },
  'POST /files/uploads': {
    summary: 'Upload the JPG or PNG that a grant allows',
    access: 'admin',
    upload: true,
    query: z.object({ token: requiredText(1024) }),
    response: image,
  },
  'POST /cf/v1/dealer-management/dealers/create_avatar': {
    ...setLogo,
    summary: 'Make an upload the business logo',
  },
  'PUT /cf/v1/dealer-management/dealers/update_avatar': {
    ...setLogo,
    summary: 'Replace the business logo with an upload',
  },
  'DELETE /cf/v1/dealer-management/dealers/delete_avatar': {
    summary: 'Remove the business logo',
    access: 'admin',
    response: logo,
  },
  'GET /files/logos/{id}': {
    summary: "Fetch a dealer's logo. It is public, because mail shows it",
    access: 'public',
    params: idParams,
    produces: 'image/*',
    response: z.string(),
  },
} as const satisfies Record<string, Operation>;
