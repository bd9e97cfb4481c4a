import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import type { AddressInfo, Socket } from 'node:net';

export interface TcpProxy {
  /** The server's address through this proxy. */
  url: string;
  /** Drops all traffic and closes nothing, like a broken network. Such connections never recover. */
  dropTraffic: () => void;
  /** New connections work again. */
  restore: () => void;
  /** While set, a connection is closed as it sends a matching statement: before the server gets it, or after. */
  disconnectOn?: { statement: RegExp; isDelivered: boolean };
  close: () => void;
}

/** A proxy that injects faults between a client and a server on loopback, such as a gateway and its database. */
export async function startTcpProxy(serverUrl: string): Promise<TcpProxy> {
  const url = new URL(serverUrl);
  const serverPort = Number(url.port);
  const sockets: Socket[] = [];
  const dropped = new Set<Socket>();
  let isDropping = false;

  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ port: serverPort, host: '127.0.0.1', noDelay: true });
    for (const socket of [client, upstream]) sockets.push(socket.on('error', () => undefined));
    if (isDropping) dropped.add(client);
    client.on('close', () => upstream.end());
    upstream.on('close', () => {
      if (!dropped.has(client)) client.end();
    });
    upstream.on('data', (bytes) => {
      if (!dropped.has(client)) client.write(bytes);
    });
    client.on('data', (bytes) => {
      if (dropped.has(client)) return;
      const rule = proxy.disconnectOn;
      const matches = rule?.statement.test(bytes.toString('latin1'));
      if (!matches || rule?.isDelivered) upstream.write(bytes);
      if (matches) client.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.port = String((server.address() as AddressInfo).port);

  const proxy: TcpProxy = {
    url: url.href,
    dropTraffic() {
      isDropping = true;
      sockets.forEach((socket) => dropped.add(socket));
    },
    restore() {
      isDropping = false;
    },
    close() {
      server.close();
      sockets.forEach((socket) => socket.destroy());
    },
  };
  return proxy;
}
