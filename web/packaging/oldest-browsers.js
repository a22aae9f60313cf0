/** The oldest browsers that the page is written for. docs/offline.md says why. */
export const OLDEST = { chrome: "112", firefox: "114", safari: "16.4" };
