import path from 'node:path';
import type { Gateway } from './gateway-process';

const DEMO_SIGN_INS = `Demo sign-ins, all with the password DemoPortal#1
    TP1234567  admin     sees everything
    TP1234567  tech      a technician, with some of the customers
    TP1234567  dispatch  a dispatcher. "billing" and "viewer" have the other roles
    TP1234567  twostep   asks for a code. Its authenticator key is DEMO, typed eight times
    TP1234567  locked    a locked account
    TP1234567  inactive  an account that isn't active
    TP7654321  admin     another dealer, without customer subscription
    TP2468024  admin     a dealer with one customer, and no payment account yet
    TP1357913  admin     a new dealer, with no data at all
  To become a partner, use the master key MK-DEMO-00001`;

export function printBanner(
  url: string,
  { isDemo, outboxUrl, logFile }: Gateway,
  notes: string[],
): void {
  const parts = [
    `Kestrel Partners is ready at ${url}`,
    isDemo && DEMO_SIGN_INS,
    outboxUrl && `Demo mail: ${outboxUrl}`,
    logFile && `Gateway log: ${path.relative(process.cwd(), logFile)}`,
    ...notes,
  ];
  console.log(
    `\n${parts
      .filter(Boolean)
      .map((part) => `  ${part}\n`)
      .join('\n')}`,
  );
}
