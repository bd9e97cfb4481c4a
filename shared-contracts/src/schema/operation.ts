import type { z } from 'zod';
import type { Gate } from '../access';

/** A gate admits signed-in dealers; `operator` needs the service token, and `device` a device's own. */
export type Access = Gate | 'public' | 'operator' | 'device';

export interface Operation {
  summary: string;
  access: Access;
  /** A sensitive change: the user must lately have signed in, or have given proof again. */
  needsProof?: true;
  params?: z.ZodObject;
  query?: z.ZodObject;
  /** Headers that the call needs, for the description. The handler checks them. */
  headers?: z.ZodObject;
  body?: z.ZodType;
  /** Takes the multipart field `file` in place of a body. */
  upload?: true;
  /** An upload's optional multipart field `options`, in JSON. It comes before `file`. */
  uploadOptions?: z.ZodType;
  /** The `ret` of the envelope, unless `produces` is set. */
  response: z.ZodType;
  /** The media type of a reply that is a file or a document, not an envelope. */
  produces?: string;
  /** For an operator's operation: its name in `npm run admin`, such as `create-dealer`. */
  command?: string;
  list?: { firstPage: 0 | 1 };
}
