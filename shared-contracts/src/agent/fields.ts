import { z } from 'zod';
import { saying, text } from '../schema';
import { isShownAddress } from './camera-address';
import { MAX_CAMERA_ADDRESS_LENGTH } from './states';

const coordinate = z.string().regex(/^[\w-]{43}$/);

export const publicKey = z
  .object({ kty: z.literal('EC'), crv: z.literal('P-256'), x: coordinate, y: coordinate })
  .describe('A JSON Web Key');

export const cameraAddress = text(MAX_CAMERA_ADDRESS_LENGTH)
  .refine(isShownAddress, saying('validation.camera-address'))
  .describe('An RTSP or ONVIF address, without any password');

export const sealedLogin = z
  .string()
  .max(4096)
  .regex(/^[\w-]+\.(\.[\w-]+){3}$/)
  .describe("`{url, username, password}`, as a JWE (ECDH-ES, A256GCM) for the agent's key");

export const sourceInput = z.strictObject({ address: cameraAddress, login: sealedLogin });
