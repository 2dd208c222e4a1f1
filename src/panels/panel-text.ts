import { html, type TemplateResult } from 'lit';
import type { Rules } from '../core/rules.js';
import { panelEnglish } from '../locales/en-panels.js';
import type { Scene } from './scene.js';

export const translatorOf = ({ translator }: Scene) => translator.with(panelEnglish);

export type PanelTranslator = ReturnType<typeof translatorOf>;

export const limitText = (t: PanelTranslator, limit: Rules['undoLimit']): string =>
  limit === 'unlimited' ? t.text('unlimited') : limit ? t.number(limit) : t.text('off');

export const heading = (text: string): TemplateResult => html`<h3 part="heading">${text}</h3>`;
