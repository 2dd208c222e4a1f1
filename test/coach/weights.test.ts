import { expect } from '@open-wc/testing';
import { FEATURE_COUNT, FeatureList } from '../../src/coach/features.js';
import type { KnownBoard } from '../../src/coach/known-board.js';
import { FINGERPRINTS, WEIGHTS } from '../../src/coach/weights.js';
import { fingerprintOfFeatures } from './fingerprint.js';

describe('the weights', () => {
  it('have a row for each feature and one for the output', () => {
    for (const text of Object.values(WEIGHTS)) expect(text.split(' ')).to.have.length(FEATURE_COUNT + 1);
  });

  it('were fitted to these features and plans, or else scripts/coach-weights.mjs must be run again', () => {
    const fingerprint = fingerprintOfFeatures();
    expect(FINGERPRINTS).to.deep.equal(
      Object.fromEntries(Object.keys(WEIGHTS).map((name) => [name, fingerprint])),
    );
  });

  it('would be found out if one feature moved to the next row', () => {
    class ChangedFeatures extends FeatureList {
      override describe(board: KnownBoard): this {
        super.describe(board);
        if (board.faceDown === 10) this.rows[1]!++;
        return this;
      }
    }
    expect(fingerprintOfFeatures(new ChangedFeatures())).not.to.equal(FINGERPRINTS.draw1);
  });
});
