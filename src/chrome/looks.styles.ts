import { css } from 'lit';

/**
 * The felts and the backs that a player can choose, for the table and for their pictures in Settings. They are
 * gradients, since a host's policy may refuse `data:` images. The tag's own styles give their plain colours.
 */
export const lookStyles = css`
  [data-felt] {
    --_k-light: radial-gradient(120% 100% at 50% 25%, #ffffff0f, #0000 45%, #0005);
  }

  /* Baize. */
  [data-felt='green'] {
    background:
      radial-gradient(120% 100% at 50% 25%, #2bc46b38, #0000 55%, #0004),
      repeating-linear-gradient(45deg, #0000000a 0 1px, #0000 1px 3px),
      repeating-linear-gradient(-45deg, #ffffff06 0 1px, #0000 1px 3px), #14653a;
  }

  /* Woven linen. */
  [data-felt='blue'] {
    background:
      var(--_k-light), repeating-linear-gradient(#ffffff0a 0 1px, #0000 1px 4px),
      repeating-linear-gradient(90deg, #00000014 0 1px, #0000 1px 4px), var(--klondike-felt);
  }

  /* Quilted velvet. */
  [data-felt='red'] {
    background:
      var(--_k-light), repeating-linear-gradient(55deg, #0000001f 0 1px, #ffffff08 2px, #0000 4px 26px),
      repeating-linear-gradient(-55deg, #0000001f 0 1px, #ffffff08 2px, #0000 4px 26px), var(--klondike-felt);
  }

  /* Slate, for playing at night. */
  [data-felt='dark'] {
    --klondike-pile: #ffffff0d;
    --_k-soft-diamonds: #9c4300;
    background:
      var(--_k-light),
      radial-gradient(#ffffff0d 1px, #0000 1.5px) 0 0 / 12px 12px,
      var(--klondike-felt);
  }

  /* A medallion on a lattice. */
  [data-back='blue'] {
    --klondike-card-back:
      radial-gradient(circle, #f3d98b 7%, #15306b 8% 14%, #f3d98b 15% 16%, #15306b 17% 22%, #0000 23%),
      repeating-linear-gradient(55deg, #fff3 0 1px, #0000 1.5px 6%),
      repeating-linear-gradient(-55deg, #fff3 0 1px, #0000 1.5px 6%), radial-gradient(#2f5fc0, #15306b);
  }

  /* A sunburst. */
  [data-back='red'] {
    --klondike-card-back:
      radial-gradient(
        circle,
        #f8e3a8 6%,
        #8c1022 7% 11%,
        #f8e3a8 12% 13.5%,
        #8c1022 14.5% 23%,
        #f8e3a8 24% 25.5%,
        #0000 26.5%
      ),
      radial-gradient(#0000 35%, #4a000c73),
      repeating-conic-gradient(from -3.5deg, #d5434f 0deg 6.5deg, #a8182c 7.5deg 14deg, #d5434f 15deg);
  }

  /* Interlocking rings. */
  [data-back='green'] {
    --_k-rings: radial-gradient(closest-side, #0000 84%, #e6d596b3 90% 95%, #0000);
    --klondike-card-back:
      radial-gradient(#0000 40%, #00201673), var(--_k-rings) 50% 50% / 28% 20%,
      var(--_k-rings) 30.56% 37.5% / 28% 20%, #11705a;
  }

  /* One quiet colour, with a line around it. */
  [data-back='plain'] {
    --klondike-card-back:
      linear-gradient(#56657a 0 0) center / calc(80% - 2px) calc(86% - 2px) no-repeat,
      linear-gradient(#fff8 0 0) center / 80% 86% no-repeat, #56657a;
  }
`;
