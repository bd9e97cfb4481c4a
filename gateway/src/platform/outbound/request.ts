import http from 'node:http';
import type { IncomingHttpHeaders, IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import https from 'node:https';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import { BlockedAddressError, guardedLookup, namesBlockedAddress } from './guard';

export const OUTBOUND_TIMEOUT_MS = 10 * SECOND_MS;
const MAX_ANSWER_BYTES = 256 * 1024;

export interface OutboundRequest {
  method: 'GET' | 'POST';
  url: string;
  headers?: OutgoingHttpHeaders;
  body?: string | Buffer;
}

export interface OutboundAnswer {
  status: number;
  headers: IncomingHttpHeaders;
  /** Cut short if it is very long. */
  text: string;
}

async function readStart(answer: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of answer as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size >= MAX_ANSWER_BYTES) break;
  }
  return Buffer.concat(chunks).toString();
}

/**
 * Calls an address that a dealer gave, through the guard. It follows no redirect. It rejects with
 * a `BlockedAddressError`, with a `TimeoutError`, or with the network's error.
 */
export async function requestOutbound(
  { method, url, headers, body }: OutboundRequest,
  allowed: readonly string[],
): Promise<OutboundAnswer> {
  const address = new URL(url);
  if (namesBlockedAddress(address, allowed)) throw new BlockedAddressError(address.hostname);
  const { request } = address.protocol === 'https:' ? https : http;
  const signal = AbortSignal.timeout(OUTBOUND_TIMEOUT_MS);
  // With no agent, because a pooled socket may have been opened without the guard.
  const options = { method, headers, signal, agent: false, lookup: guardedLookup(allowed) };
  try {
    const answer = await new Promise<IncomingMessage>((resolve, reject) => {
      request(address, options, resolve).on('error', reject).end(body);
    });
    const text = await readStart(answer);
    return { status: answer.statusCode ?? 0, headers: answer.headers, text };
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  }
}
