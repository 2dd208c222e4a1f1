/** The colour of a shape: that of the card's suit, or one of those of the court figures. */
export type Paint = 'suit' | 'gold' | 'red' | 'blue' | 'black' | 'paper';

/** One path of a card's face, which is 100 by 140. The table draws it in SVG and the cascade on a canvas. */
export interface Shape {
  readonly d: string;
  readonly paint: Paint;
  /** The six numbers of a transform matrix. */
  readonly matrix: readonly number[];
  /** The width of the line. Without one the path is filled. */
  readonly stroke?: number | undefined;
}

/** Half a figure, in the coordinates of the card, for each Jack, Queen and King. */
export type Courts = Readonly<Record<string, readonly Shape[]>>;
