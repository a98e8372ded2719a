/**
 * Why a release of Node will not do, if it is outside `engines` in package.json, which are Vite's.
 * @param {string} version
 * @returns {string | undefined}
 */
export function nodeComplaint(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)
    return undefined;
  return `This is Node ${version}. It takes Node 20.19 or a later 20, or Node 22.12 or later.`;
}
