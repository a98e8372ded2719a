import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { findOnPath } from "../../scripts/chromium.js";
import {
  CLEAN,
  configMap,
  expect,
  type Folder,
  needsPosix,
  NORWAY,
  test,
} from "./testing/command.ts";

const each = (names: string[], text = NORWAY) =>
  Object.fromEntries(names.map((name) => [name, text]));

const checked = (folder: Folder, args: string) => folder.findings(args).map(({ file }) => file);

test("a folder's manifests, kustomizations and values are read, and the rest is listed", ({
  folder,
}) => {
  folder.write({
    "k8s/app.yml": NORWAY,
    "k8s/app.kyaml": NORWAY,
    "k8s/app.json":
      '{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}, "data": {"a": 1}}',
    "k8s/broken.yaml": configMap("a: b: c"),
    "k8s/hole.yaml": configMap("a: {{ region }}"),
    "k8s/Kustomization": "resources: [app.yml\n",
    "chart/values-prod.yaml": "image:\n  tag: 1.10\n",
    "chart/Chart.yaml": "apiVersion: v2\nname: app\nversion: 1.10\n",
    "chart/templates/app.yaml": configMap('a: "{{ .Values.a }}"\nb: NO'),
    "ci/build.yml": `on: push\njobs:\n  a:\n    run: |\n${NORWAY.replace(/^/gm, "      ")}`,
    "k8s/kubeconfig.yaml": "apiVersion: v1\nkind: Config\n",
    "k8s/settings.json": '{\n // c\n "x": {"apiVersion": "v1", "kind": "y"},\n}',
    ".cache/app.yaml": NORWAY,
    "node_modules/a/app.yaml": NORWAY,
    "package.json": "{}",
  });
  expect(checked(folder, ".")).toEqual([
    "chart/values-prod.yaml",
    "k8s/Kustomization",
    "k8s/app.json",
    "k8s/app.kyaml",
    "k8s/app.yml",
    "k8s/broken.yaml",
    "k8s/hole.yaml",
  ]);
  const { all } = folder.run("check .");
  expect(all).toContain("k8s/app.kyaml: warning: kubectl skips");
  expect(all).toContain("Passed over 4 files and 2 folders");
  expect(folder.run("check --list-passed-over .").stderr.match(/.*passed over.*/g)).toEqual([
    ".cache/: passed over: hidden",
    "node_modules/: passed over: node_modules",
    "chart/Chart.yaml: passed over: not a manifest or Helm values",
    "chart/templates/app.yaml: passed over: an unrendered chart template",
    "ci/build.yml: passed over: not a manifest or Helm values",
    "k8s/kubeconfig.yaml: passed over: not a manifest or Helm values",
  ]);
  expect(checked(folder, ".cache")).toEqual([".cache/app.yaml"]);
});

test("a folder's fragments, and objects that lack an apiVersion, are read", ({ folder }) => {
  const files = {
    "data.yaml": "data:\n  country: NO\n",
    "env.yaml": "env:\n  - name: A\n    value: NO\n",
    "headless.yaml": "kind: ConfigMap\nmetadata: { name: a }\n",
  };
  folder.write({ ...files, "pipeline.yaml": "on: push\nenv:\n  A: NO\njobs: {}\n" });
  expect(checked(folder, ".")).toEqual(Object.keys(files));
});

test("a walk follows no symlink to a folder, nor one that leads out", ({ folder }) => {
  needsPosix();
  folder.write(each(["outside/a.yaml", "k8s/.data/b.yaml"]));
  symlinkSync("../outside", folder.at("k8s/shared"));
  symlinkSync("..", folder.at("k8s/loop"));
  symlinkSync("../outside/a.yaml", folder.at("k8s/a.yaml"));
  symlinkSync(".data/b.yaml", folder.at("k8s/b.yaml"));
  expect(folder.run("fmt --write k8s")).toMatchObject({
    status: 0,
    stdout: "k8s/b.yaml: converted\n",
  });
  expect(folder.text("outside/a.yaml")).toBe(NORWAY);
  expect(checked(folder, "k8s/shared")).toEqual(["k8s/shared/a.yaml"]);
});

test("a walk leaves out what git ignores, from any folder of a repository", ({ folder }) => {
  test.skip(!findOnPath("git"), "needs git");
  const names = [
    "a.yaml",
    "A.gen.yaml",
    "b.GEN.yaml",
    "keep.gen.yaml",
    "top.yaml",
    "build/a.yaml",
    "x y.yaml",
  ];
  folder.write({
    ...each(
      ["", "k8s/", "k8s/[a]/", "k8s/deep/", "out/"].flatMap((at) => names.map((name) => at + name)),
    ),
    ".gitignore":
      "\ufeff*.gen.yaml\r\n# a.yaml\r\n/top.yaml\r\nbuild/\r\nout/*\r\n!out/a.yaml\r\nk8s/**/x y.yaml  \r\n",
    "k8s/.gitignore": "!keep.gen.yaml\ndeep/a.yaml\n",
    "k8s/[a]/.gitignore": "!build\n",
  });
  const git = (...args: string[]) =>
    execFileSync("git", args, { cwd: folder.path, stdio: "pipe" }).toString();
  git("init");
  for (const path of [".", "k8s", "k8s/deep"]) {
    const seen = git(
      "-c",
      "core.ignorecase=false",
      "ls-files",
      "-z",
      "--others",
      "--exclude-per-directory=.gitignore",
      path,
    );
    expect(checked(folder, path).sort()).toEqual(seen.match(/[^\0]+\.yaml/g)!.sort());
  }
  expect(checked(folder, "build top.yaml")).toEqual(["build/a.yaml", "top.yaml"]);
  mkdirSync(folder.at("k8s/deep/.git"));
  expect(checked(folder, ".").filter((file) => file.startsWith("k8s/deep/"))).toHaveLength(
    names.length,
  );
});

test("--exclude takes names, folders and globs, and holds for named files too", ({ folder }) => {
  const all = ["k8s/a.yaml", "k8s/old/b.yaml", "k8s/c.gen.yaml"];
  folder.write(each(all));
  for (const glob of [
    "old",
    "old/",
    "k8s/old",
    "./k8s/old/",
    "old/**",
    "**/old/*.yaml",
    "b.{yaml,yml}",
    folder.at("k8s/old"),
  ]) {
    expect(checked(folder, `k8s --exclude *.gen.yaml --exclude ${glob}`), glob).toEqual([all[0]]);
  }
  expect(checked(folder, `--exclude old --exclude k8s/c.* ${all.join(" ")}`)).toEqual([all[0]]);
});

test("--only-kubernetes chooses among named files, and none is no failure", ({ folder }) => {
  folder.write({ "ci.yml": "on: push\n", "a.yaml": NORWAY, "b.yaml": CLEAN });
  expect(folder.run("check ci.yml").status).toBe(1);
  expect(folder.run("check --only-kubernetes ci.yml").status).toBe(0);
  expect(checked(folder, "--only-kubernetes ci.yml a.yaml b.yaml")).toEqual(["a.yaml"]);
});

test("a glob is expanded, and a file is checked once", ({ folder }) => {
  folder.write(each(["a/b/c.yaml", "a/[d].yaml", "a/e.txt"]));
  expect(checked(folder, "a/**/*.yaml a/[d].yaml a")).toEqual(["a/[d].yaml", "a/b/c.yaml"]);
});

test("a run that checked nothing fails", ({ folder }) => {
  folder.write({ "ci.yml": "on: push\n" });
  for (const path of [".", "*.yaml", "-"]) expect(folder.run(["check", path]).status).toBe(2);
});
