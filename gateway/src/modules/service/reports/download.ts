import type { FastifyReply } from 'fastify';

export function asDownload(reply: FastifyReply, name: string, pdf: Buffer): Buffer {
  void reply
    .type('application/pdf')
    .header('content-disposition', `attachment; filename="${name}"`);
  return pdf;
}
