/** The site's address, with its closing slash. */
export const BASE = new URL(".", location.href).href;
