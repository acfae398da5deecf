import { placeIn, squareIn, type Frame } from './geometry';
import type { Square } from './types';

/** The square that a key takes the cursor to, or null when the key is not for that. */
export function cursorAfter(key: string, cursor: Square, frame: Frame): Square | null {
  const { x, y } = placeIn(frame, cursor);
  const place = {
    ArrowLeft: { x: x - 1, y },
    ArrowRight: { x: x + 1, y },
    ArrowUp: { x, y: y - 1 },
    ArrowDown: { x, y: y + 1 },
    Home: { x: 0, y },
    End: { x: frame.columns - 1, y },
    PageUp: { x, y: 0 },
    PageDown: { x, y: frame.rows - 1 },
  }[key];
  return place ? (squareIn(frame, place) ?? cursor) : null;
}
