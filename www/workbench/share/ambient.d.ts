/** The function that xtask/bundle.js puts the whole classic script in. */
declare function bfsPlaygroundBundle(): void;
/** Its argument: the length of its text as it was built. */
declare const bfsPlaygroundLength: number;

// The package has no types, and only its sources can be tree-shaken.
declare module "gifenc/src/index.js" {
  export function nearestColorIndex(palette: number[][], colour: number[]): number;
  export function GIFEncoder(): {
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: { palette: number[][]; delay: number; transparent: boolean; dispose: number },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
