import { cssDefaults, sourcesIn } from './scripts/manifest/css-defaults.mjs';
import { literalTypes } from './scripts/manifest/literal-types.mjs';

/** Each tag's source, and the module that exports it. */
const ENTRIES = {
  'src/element/klondike-solitaire.ts': 'dist/lib/index.js',
  'src/viewer/klondike-viewer.ts': 'dist/lib/viewer/index.js',
};
const SOURCES = Object.keys(ENTRIES);

const elementOf = (module) => module.declarations.find(({ tagName }) => tagName);

/** Leaves in the manifest only what a host may use. */
const publicOnly = () => ({
  name: 'public-only',
  packageLinkPhase({ customElementsManifest: { modules } }) {
    modules.sort((a, b) => SOURCES.indexOf(a.path) - SOURCES.indexOf(b.path));
    for (const module of modules) {
      const element = elementOf(module);
      const isPublic = (member) =>
        (member.privacy ?? 'public') === 'public' && !member.static && !member.name.startsWith('#');
      element.members = element.members.filter(isPublic);
      // One `@csspart` line may describe several parts, with commas between their names.
      element.cssParts = element.cssParts.flatMap((part) =>
        part.name.split(',').map((name) => ({ ...part, name })),
      );
      module.path = ENTRIES[module.path];
      module.declarations = [element];
      module.exports = [
        { kind: 'js', name: element.name, declaration: { name: element.name } },
        { kind: 'custom-element-definition', name: element.tagName, declaration: { name: element.name } },
      ];
    }
  },
});

/** The viewer has those of the game's custom properties that its styles use, and the parts of piles and cards. */
const sharedLooks = () => ({
  name: 'shared-looks',
  packageLinkPhase({ customElementsManifest: { modules } }) {
    const [game, viewer] = modules.map(elementOf);
    const styles = ['src/board', 'src/tags', 'src/viewer'].map(sourcesIn).join();
    viewer.cssProperties = game.cssProperties.filter(({ name }) => new RegExp(`${name}[,)]`).test(styles));
    const indexOf = (part) => game.cssParts.findIndex(({ name }) => name === part);
    viewer.cssParts.push(...game.cssParts.slice(indexOf('table'), indexOf('cascade')));
  },
});

export default {
  globs: SOURCES,
  litelement: true,
  packagejson: false,
  plugins: [publicOnly(), literalTypes(SOURCES), cssDefaults('src'), sharedLooks()],
};
