/** A square of the photo, in the photo's pixels. */
export interface Crop {
  x: number;
  y: number;
  side: number;
}
