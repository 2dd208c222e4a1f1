/** The settings, the statistics and the help, which load together on first use. */
import type { PanelName } from '../session/overlays.js';
import { adoptStyles } from '../session/adopt-styles.js';
import { HelpPanel } from './help.js';
import { panelStyles } from './panels.styles.js';
import type { Panel, Scene } from './scene.js';
import { SettingsPanel } from './settings.js';
import { StatisticsPanel } from './statistics.js';

const PANELS = { settings: SettingsPanel, stats: StatisticsPanel, help: HelpPanel };

export function createPanel(name: PanelName, scene: Scene): Panel {
  adoptStyles(scene.host, panelStyles);
  return new PANELS[name](scene);
}
