import { noChange, type ElementPart } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import type { Box } from '../input/surface.js';

const SIDES = { x: 'left', y: 'top', width: 'width', height: 'height' } as const;

class PlaceDirective extends Directive {
  #box: Partial<Box> = {};

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- the parameter gives the directive its type
  render(_box: Partial<Box>): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [box]: [Partial<Box>]): unknown {
    for (const [field, value] of Object.entries(box) as [keyof Box, number][]) {
      if (value !== this.#box[field]) (element as HTMLElement).style[SIDES[field]] = `${value}px`;
    }
    this.#box = box;
    return noChange;
  }
}

/** Positions an element through the CSSOM. `styleMap` starts with a `style` attribute, which a strict policy refuses. */
export const place = directive(PlaceDirective);
