// npm builds a package from a git URL in a temporary clone. Under --global it also links that
// clone into place by mistake, unpacks the package through the link, and then deletes the clone.
// Putting an empty folder where that link is lets the package land where it belongs.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const project = join(import.meta.dirname, "..");
const { npm_config_global_prefix: prefix, npm_package_name: name } = process.env;

if (prefix && name && basename(project).startsWith("git-clone")) {
  const place = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  const isLink = lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink();
  if (isLink && realpathSync(place) === realpathSync(project)) {
    unlinkSync(place);
    mkdirSync(place);
  }
}
