// Chunks are named by their content, so those of an earlier build would stay behind and be packed.
import { rmSync } from 'node:fs';

rmSync(new URL('../dist', import.meta.url), { recursive: true, force: true });
