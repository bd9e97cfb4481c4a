declare module 'onvif' {
  export class Cam {
    constructor(options: { username: string; password: string; autoconnect: false });
    /** The camera's time at the start of this process. */
    timeShift?: number;
    digestAuth(challenges: string[], request: { method: string; path: string }): string;
    _envelopeHeader(leaveOpen: true): string;
  }
}
