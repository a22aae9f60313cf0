// The files that run Python on this site. web/packaging/runtime.py writes the description.

declare module "virtual:runtime" {
  type File = import("../browser/site-files").HashedFile;
  export const files: Record<"loader" | "glue" | "binary" | "library" | "engine", File> & {
    /** The bytes of the wheel that precede `engine`. No move needs them. */
    later?: File;
    micropip?: File;
  };
  /** The bytes on the line, which are fewer than the files' sizes where the host gzips them. */
  export const download: number;
  /** Whether later starts restore Python's memory, and do not start it anew. */
  export const snapshots: boolean;
  /** The wheel's own file name, which micropip needs. */
  export const wheel: string;
  export const lock: object;
}
