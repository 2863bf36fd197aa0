// The overlay's look. It is in the script so that it is there when the server is not.

export const STYLE = `
:host {
  all: initial !important;
  display: contents !important;
}

dialog, .status {
  --ink: light-dark(#1c2028, #e8eaf0);
  --muted: light-dark(#5b6372, #9ba3b4);
  --line: light-dark(#dfe2e8, #343946);
  --well: light-dark(#f4f5f8, #14161c);
  --red: light-dark(#c5221f, #ff8a80);
  --code: ui-monospace, "DejaVu Sans Mono", monospace;
  box-sizing: border-box;
  border: 1px solid var(--line);
  background: light-dark(#fff, #1e212a);
  box-shadow: 0 12px 40px #0004;
  color: var(--ink);
  color-scheme: light dark;
  direction: ltr;
  font: 14px/1.5 system-ui, sans-serif;
}

dialog {
  width: min(920px, 100vw - 32px);
  max-width: none;
  max-height: 84vh;
  margin-top: 8vh;
  padding: 20px 24px 24px;
  border-top: 4px solid var(--red);
  border-radius: 12px;
  overflow-wrap: anywhere;
}
dialog::backdrop { background: #0b0d1299; backdrop-filter: blur(2px); }

header { display: flex; align-items: center; justify-content: space-between; }
h1 { margin: 0; color: var(--red); font-size: 14px; font-weight: 650; }
button {
  padding: 3px 12px;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: none;
  color: var(--muted);
  font: inherit;
  cursor: pointer;
}
button:hover, summary:hover { color: var(--ink); }
:focus-visible { outline: 2px solid light-dark(#8b93a3, #687083); outline-offset: 1px; }

.place { margin: 10px 0 0; font: 600 15px/1.5 var(--code); user-select: all; }
.message { margin: 6px 0 0; font-size: 20px; line-height: 1.35; white-space: pre-wrap; }

pre, .stack {
  margin: 16px 0 0;
  padding: 12px 16px;
  border-radius: 8px;
  background: var(--well);
  font: 13px/1.55 var(--code);
  overflow-x: auto;
}
.log { margin-top: 8px; }
.error { color: var(--red); }
.warning { color: light-dark(#8a5a00, #f2c261); }

dialog > details { margin-top: 16px; }
summary { width: fit-content; color: var(--muted); cursor: pointer; }
.stack > * + * { margin-top: 6px; }
.stack details .frame { margin: 6px 0 0 16px; }
.frame span { display: block; }
.name { font-weight: 600; }
.where, details .name { color: var(--muted); }

.status {
  inset: auto 16px 16px auto;
  padding: 6px 14px;
  border-radius: 16px;
  pointer-events: none;
  animation: appear 150ms 400ms backwards;
}
.status.alone { inset: 0; border: 0; background: none; box-shadow: none; font-size: 20px; }
@keyframes appear { from { opacity: 0; } }
`;
