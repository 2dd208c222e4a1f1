import { cssDefaults } from './scripts/manifest/css-defaults.mjs';
import { literalTypes } from './scripts/manifest/literal-types.mjs';

const SOURCE = 'src/element/klondike-solitaire.ts';

/** Leaves in the manifest only what a host may use. */
const publicOnly = () => ({
  name: 'public-only',
  packageLinkPhase({ customElementsManifest: { modules } }) {
    const [module] = modules;
    const [element] = module.declarations;
    const isPublic = (member) =>
      (member.privacy ?? 'public') === 'public' && !member.static && !member.name.startsWith('#');
    element.members = element.members.filter(isPublic);
    // One `@csspart` line may describe several parts, with commas between their names.
    element.cssParts = element.cssParts.flatMap((part) =>
      part.name.split(',').map((name) => ({ ...part, name })),
    );
    module.path = 'dist/lib/index.js';
    module.exports = [
      { kind: 'js', name: element.name, declaration: { name: element.name } },
      { kind: 'custom-element-definition', name: element.tagName, declaration: { name: element.name } },
    ];
  },
});

export default {
  globs: [SOURCE],
  litelement: true,
  packagejson: false,
  plugins: [publicOnly(), literalTypes(SOURCE), cssDefaults('src')],
};
