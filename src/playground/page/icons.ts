import { html, type TemplateResult } from 'lit';

const PATHS = {
  menu: 'M4 6h16M4 12h16M4 18h16',
  hash: 'M10 4 7 20M17 4l-3 16M5 9h15M4 15h15',
  group: 'M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2 20c0-7 14-7 14 0M16 4.5a3.3 3.3 0 0 1 0 6M19 15c2 1 3 2.5 3 5',
  down: 'm6 9 6 6 6-6',
  tick: 'm5 12 5 5 9-10',
  slash: 'M15 5 9 19',
  send: 'M12 19V5M6 11l6-6 6 6',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 14a2 2 0 1 0 0-4 2 2 0 0 0 0 4',
};

export function icon(name: keyof typeof PATHS): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]}/></svg>`;
}
