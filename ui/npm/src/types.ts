// The options and the results. Each option is a flag of the `untwist` command, in camel case.

export interface Options {
  /** A cube's size, from 2 to 7. Stickers give their own, and a scramble is for a 3x3. */
  size?: number;
  /** Another puzzle, in place of a size. */
  puzzle?: 'pyraminx' | 'skewb' | 'megaminx';
  /** Stops the request. Tables are then made again for the next one. */
  signal?: AbortSignal;
}

export interface CheckOptions extends Options {
  /** Reads the cube this way, instead of guessing. */
  as?: 'facelets' | 'scramble';
}

export interface SolveOptions extends CheckOptions {
  /** Solves in stages, as a person would. */
  method?: 'beginner' | 'cfop' | 'cfop2';
  /** The colour that a method starts with, or `any`. */
  first?: string;
  /** Ends at this cube. In its stickers, `?` is any colour. */
  to?: string;
  /** Ends at a named goal, such as `cross` or `f2l:any`. */
  goal?: string;
  /** Uses only these moves, with their doubles and inverses. */
  moves?: string | string[];
  metric?: 'htm' | 'qtm' | 'stm';
  /** Adds each move in plain words. */
  words?: boolean;
  /** Accepts no longer solution, however long that takes. */
  maxLength?: number;
  /** Keeps shortening the solution for so many milliseconds. */
  time?: number;
  /** Proves the solution shortest. */
  optimal?: boolean;
  /** The corner of a 2x2 to hold still. */
  fixedCorner?: 'dbl' | 'ufl';
  /** The most memory for tables, in bytes or as in `512M`. */
  memory?: number | string;
  /** Has no effect, since WebAssembly runs on one thread here. */
  threads?: number;
  /** Proves without vector instructions. */
  portable?: boolean;
}

/** Asks for so many solutions, or for every shortest one. */
export type Several = { count: number } | { all: true };

export interface ApplyOptions extends Options {
  /** The cube to start from, whose symbols are kept. */
  from?: string;
  /** Moves in round brackets are made on the inverse scramble. */
  niss?: boolean;
}

export interface ScrambleOptions extends Options {
  /** Follows the WCA's rules for an event, such as `333bf`. */
  event?: string;
  /** The same seed gives the same cubes. */
  seed?: number | bigint;
  noEqualNeighbours?: boolean;
  rule?: 'sides' | 'diagonals';
  /** Has no effect. */
  threads?: number;
}

export interface ScanOptions extends Options {
  /** Whether the photos are mirrored, as a front camera's may be. */
  mirrored?: boolean;
}

/** Rows of RGBA or RGB pixels, as in an `ImageData`. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** A JPEG, PNG or WebP, or pixels. In Node.js it may also be a path. */
export type Photo = Blob | ArrayBuffer | Uint8Array | Pixels | string;

export interface Solution {
  facelets: string;
  solution: string;
  moves: string[];
  length: number;
  /** Whether it is proved shortest. */
  optimal: boolean;
  side?: string;
  parity?: true;
  stages?: { name: string; steps: { moves: string; why: string; algorithm?: string }[] }[];
  words?: string[];
  note?: string;
}

export interface Applied {
  facelets: string;
  solved: boolean;
  note?: string;
}

/** A cube has a size, and another puzzle a name. */
export interface Checked {
  facelets: string;
  size?: number;
  puzzle?: string;
  note?: string;
}

export interface Scramble {
  scramble: string;
  facelets: string;
}

export interface Scanned extends Omit<Checked, 'note'> {
  /** The positions of the close calls. */
  unsure: number[];
  colours: string;
}

/** What one photo shows by itself. */
export interface Faces {
  faces: { size?: number; puzzle?: string; stickers: { colour: string; x: number; y: number }[] }[];
}

export interface Untwist {
  /** The moves that solve a cube, which is a scramble or its stickers. */
  solve: {
    (cube: string, options: SolveOptions & Several): Promise<Solution[]>;
    (cube: string, options?: SolveOptions): Promise<Solution>;
  };
  /** The stickers after some moves. */
  apply(moves: string | string[], options?: ApplyOptions): Promise<Applied>;
  /** The stickers of a cube that can be solved. The error for any other has its repairs. */
  check(cube: string, options?: CheckOptions): Promise<Checked>;
  /** The moves that lead to a random cube. */
  scramble: {
    (options: ScrambleOptions & { count: number }): Promise<Scramble[]>;
    (options?: ScrambleOptions): Promise<Scramble>;
  };
  /** The cube that some photos show. */
  scan: {
    (photos: Photo[], options: ScanOptions & { faces: true }): Promise<Faces[]>;
    (photos: Photo[], options?: ScanOptions): Promise<Scanned>;
  };
}
