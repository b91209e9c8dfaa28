/**
 * For files that must match the page and each other, where an old copy will not do.
 * @param {string | URL} url
 */
export async function fetchFresh(url) {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${response.status} ${url}`);
  return response;
}
