export { demoAccount, fakeHost, pageOf, refusalOf } from './fake-host';
export { renderPage, renderRemote } from './render-remote';
