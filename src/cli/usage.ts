import { READERS } from "../core/index.ts";

export const USAGE = `See what Kubernetes really reads from your YAML, and convert it to KYAML.

Usage:
  kyaml-playground [--port N] [--no-open]
  kyaml-playground check [--format text|json|github|sarif] [--fix] PATH...
  kyaml-playground fmt [--to kyaml|yaml|json] [--ambiguous text|value] [--write|--check] PATH...
  kyaml-playground decode [--as READER] PATH...

A PATH is a file, a folder, a glob, or - for standard input. In a folder,
manifests, kustomizations and Helm values are read. Other YAML is passed over,
and so are hidden folders and what .gitignore names.

With no command: serve the page on this machine and open it.
  --port N          the port; 0 takes any free one
  --no-open         only print the address

check: report values that are refused, changed or lost. Secrets are masked.
  --format FORMAT   text (the default), json, github or sarif
  --fix             make the sure fixes, then report the rest with its suggestions

fmt: convert, to standard output unless told otherwise.
  --to FORMAT       kyaml (the default), yaml or json
  --ambiguous WHICH answer every question: text (as written) or value (as read today)
  --write           replace each file
  --check           only name the files that would change
  --expand-anchors  let --write and --check replace aliases with copies
  --drop-comments   let --write and --check drop comments, which JSON cannot hold

decode: print what a reader stores, as one line of JSON for each file.
  --as READER       go unless given; one of
                    ${["json", ...READERS].join(", ")}

For all three; those with a value, but for --chart, may be repeated:
  --exclude GLOB    leave out the files and folders that match
  --ignore RULE     neither report nor fix by this rule (check and fmt)
  --schemas PATH    field types from your own CRDs or JSON schemas
  --chart DIR       in place of paths: what "helm template DIR" would print
  --values FILE     values for --chart
  --only-kubernetes choose among named files as in a folder; none is no failure
  --list-passed-over  name each file that is left out, with the reason

Also --help and --version.

Examples:
  kyaml-playground check k8s/
  kyaml-playground check --chart ./chart --values prod.yaml
  kubectl kustomize overlays/prod | kyaml-playground check -
  kyaml-playground check --fix 'k8s/**/*.yaml'
  kyaml-playground fmt deployment.yaml
  kyaml-playground fmt --write k8s/
  kyaml-playground decode --as apply configmap.yaml

Exit status: 0 fine; 1 errors, warnings, refusals, open questions or files that
would change; 2 a wrong call, an unreadable path or nothing to read.
`;
