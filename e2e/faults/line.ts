import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import type { AddressInfo, Socket } from 'node:net';

export interface Line {
  /** The server's address through this line. */
  url: string;
  /** Drops all traffic and closes nothing, like a broken network. Such connections never recover. */
  goSilent: () => void;
  mend: () => void;
  /** While set, a connection is cut as it sends a matching statement: before the server gets it, or after. */
  cutAt?: { statement: RegExp; isDelivered: boolean };
  close: () => void;
}

/** Stands between a client and a server on loopback, such as a gateway and its database. */
export async function lineTo(serverUrl: string): Promise<Line> {
  const url = new URL(serverUrl);
  const serverPort = Number(url.port);
  const sockets: Socket[] = [];
  const silenced = new Set<Socket>();
  let isSilent = false;

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: serverPort, host: '127.0.0.1', noDelay: true });
    for (const socket of [near, far]) sockets.push(socket.on('error', () => undefined));
    if (isSilent) silenced.add(near);
    near.on('close', () => far.end());
    far.on('close', () => silenced.has(near) || near.end());
    far.on('data', (bytes) => silenced.has(near) || near.write(bytes));
    near.on('data', (bytes) => {
      if (silenced.has(near)) return;
      const cut = line.cutAt?.statement.test(bytes.toString('latin1')) && line.cutAt;
      if (!cut || cut.isDelivered) far.write(bytes);
      if (cut) near.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.port = String((server.address() as AddressInfo).port);

  const line: Line = {
    url: url.href,
    goSilent() {
      isSilent = true;
      sockets.forEach((socket) => silenced.add(socket));
    },
    mend: () => void (isSilent = false),
    close() {
      server.close();
      sockets.forEach((socket) => socket.destroy());
    },
  };
  return line;
}
