export const STYLE = `
:root { color-scheme: light dark; --ink: #1d2433; --soft: #5b6475; --line: #e1e5ec; --bar: #3f68c4; --paper: #fff; --well: #f5f6f9; --wrong: #b3261e; --right: #1b6e3c; --mark: #ffe9a8 }
@media (prefers-color-scheme: dark) { :root { --ink: #e8ebf2; --soft: #a0a8b8; --line: #343b4a; --bar: #86a8f0; --paper: #141821; --well: #1c2230; --wrong: #ff9d94; --right: #7bd69c; --mark: #5c4a12 } }
* { box-sizing: border-box }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 68rem; margin: 2rem auto; padding: 0 1rem }
h1 { line-height: 1.2; margin-bottom: 0 } h1, p, dd, th { overflow-wrap: anywhere } p, small, dt { color: var(--soft) } a { color: var(--bar) }
h2 { margin: 2.5rem 0 .8rem; border-bottom: 1px solid var(--line) } h3 { font-size: 1rem; margin: 1rem 0 .3rem }
.note, .problem { color: var(--ink); border-left: 3px solid #d9822b; padding-left: .7rem } .problem { border-color: var(--wrong); font-weight: 600 }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(14rem, 45%), 1fr)); gap: .7rem; margin: 1.5rem 0 }
.figures div { background: var(--well); border-radius: 6px; padding: .6rem .9rem } .figures dd { margin: 0 } .figures b { font-size: 1.6rem }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr)); column-gap: 2.5rem }
.wide { overflow-x: auto; margin-bottom: 1.5rem } table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; font-size: 14px }
th, td { text-align: left; padding: .25rem .8rem .25rem 0; border-bottom: 1px solid var(--line) } td, thead th { white-space: nowrap } tbody th { font-weight: 400; min-width: 4rem }
td svg { display: block; width: 7.5rem; height: 6px; margin-bottom: 3px } .chart { width: 100%; max-width: 20rem }
svg text { fill: var(--soft); font-size: 11px } .track { fill: var(--line) } .dot { fill: var(--bar) } .range { fill: var(--bar); opacity: .4 }
.axis { stroke: var(--soft); stroke-opacity: .5; fill: none } .curve { stroke: var(--bar); stroke-width: 2; fill: none }
form { display: flex; flex-wrap: wrap; gap: .6rem; align-items: center } input { flex: 1 1 14rem }
input, select, button { font: inherit; padding: .35rem .6rem }
article { border: 1px solid var(--line); border-left: 3px solid var(--right); border-radius: 4px; padding: .6rem .9rem; margin: .7rem 0 }
article h3 { margin: 0; color: var(--right) } article h3 small { font-weight: 400; margin-left: .6rem }
article.wrong { border-left-color: var(--wrong) } article.wrong h3 { color: var(--wrong) }
article dl { display: grid; grid-template-columns: 5rem minmax(0, 1fr); gap: .25rem .6rem; margin: .4rem 0 0 }
article dd { margin: 0; white-space: pre-wrap; max-height: 16rem; overflow: auto; unicode-bidi: plaintext }
dd.text, dd.output, dd.reasoning { background: var(--well); padding: .2rem .5rem; border-radius: 4px } dd.output { font: 13px/1.7 ui-monospace, monospace }
mark { background: var(--mark); color: inherit }`;
