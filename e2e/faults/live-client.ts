import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Caller } from './installation';

export interface LiveClient {
  /** The topic of each change that it was told of. */
  topics: string[];
  closeCode: Promise<number>;
  socket: WebSocket;
}

/** A websocket as the portal opens it, once its first ping has come. */
export async function connectLiveClient({ url, headers }: Caller): Promise<LiveClient> {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/ws`, { headers });
  const topics: string[] = [];
  const closeCode = new Promise<number>((resolve) => socket.on('close', resolve));
  socket.on('error', () => undefined);
  socket.on('message', (text: Buffer) => {
    const { topic } = JSON.parse(text.toString()) as { topic?: string };
    if (topic) topics.push(topic);
  });
  await once(socket, 'message');
  return { topics, closeCode, socket };
}
