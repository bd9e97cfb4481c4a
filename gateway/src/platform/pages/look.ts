import { Html } from './html';

/** The portal's mark, inline, since these pages load nothing else. */
export const MARK = new Html(
  '<svg viewBox="0 0 32 32" aria-hidden="true"><rect width="32" height="32" rx="8" fill="#0a6c74"/><path d="M4.5 11.5 16 17l11.5-5.5-8 9.5L16 27l-3.5-6z" fill="#fff"/><circle cx="16" cy="10.5" r="3.2" fill="#f2a33c"/></svg>',
);

/** The portal's palette and type, from shared-ui's theme, which the gateway can't import. */
export const STYLE = new Html(`
:root {
  --brand: light-dark(#0a6c74, #4cc3c9);
  --surface: light-dark(#fff, #16202a);
  --border: light-dark(#dde3e8, #293846);
  --border-strong: light-dark(#bcc7d0, #435666);
  color-scheme: light dark;
  accent-color: var(--brand);
  background: light-dark(#f4f6f8, #0e151b);
  color: light-dark(#16232e, #e6edf2);
  font: 16px/1.55 Inter, system-ui, -apple-system, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif;
}
* { box-sizing: border-box }
body { margin: 0 }
main { width: min(34rem, 100% - 2rem); margin: clamp(1rem, 4vw, 4rem) auto; padding: clamp(1.25rem, 4vw, 2rem); border: 1px solid var(--border); border-radius: 12px; background: var(--surface); overflow-wrap: anywhere }
main > :last-child { margin-bottom: 0 }
header { display: flex; align-items: center; gap: .6rem; font-size: 1.1rem; font-weight: 650 }
header svg { width: 2rem }
header img { max-width: 9rem; max-height: 2.75rem; border-radius: 6px }
footer { margin-top: 1.5rem; padding-top: 1rem; border-top: 1px solid var(--border); font-size: .875rem }
h1 { margin: 1.5rem 0 .75rem; font-size: 1.5rem; font-weight: 650; letter-spacing: -.015em; line-height: 1.25 }
h2 { font-size: 1.15rem; font-weight: 650 }
strong { font-weight: 600 }
small { display: inline-block; color: light-dark(#566573, #9cadba); font-size: .875rem }
a { color: var(--brand); text-underline-offset: .15em }
:focus-visible { outline: 2px solid var(--brand); outline-offset: 2px }
details { margin: 1rem 0 }
ul { padding-left: 1.25rem }
li > small:only-child { display: inline }
ul.plain { padding: 0; list-style: none }
ul.plain li { padding: .7rem 0; border-top: 1px solid var(--border) }
ul.plain li > a:first-child { font-weight: 600; text-decoration: none }
label { display: block; margin: 1rem 0 }
label:has(> [type=checkbox], > [type=radio]) { display: flex; align-items: start; gap: .6rem }
[type=checkbox], [type=radio] { flex: none; width: 1.15rem; height: 1.15rem; margin: .2rem 0 0 }
input:not([type=checkbox], [type=radio]), select, textarea { display: block; width: 100%; min-height: 2.75rem; margin-top: .25rem; padding: .55rem .7rem; border: 1px solid var(--border-strong); border-radius: 8px; background: var(--surface); color: inherit; font: inherit }
button { min-height: 2.75rem; margin: .5rem .5rem 0 0; padding: .5rem 1.2rem; border: 1px solid var(--brand); border-radius: 8px; background: var(--brand); color: light-dark(#fff, #06262a); font: inherit; font-weight: 500; cursor: pointer }
button.secondary { border-color: var(--border-strong); background: none; color: inherit }
[role=alert], [role=status] { padding: .6rem .9rem; border-radius: 8px }
[role=alert] { background: light-dark(#fdeae8, #3d1d1c); color: light-dark(#b3261e, #ff9c94) }
[role=status] { background: light-dark(#e1f1f2, #12343a) }
@media (max-width: 30rem) { button { width: 100% } }`);
