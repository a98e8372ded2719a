/** The Norway problem and its kin, with the cursor on Norway. */
export const FIRST_VISIT = {
  line: 7,
  text: `apiVersion: v1
kind: ConfigMap
metadata:
  name: checkout
data:
  # Where we ship from
  country: NO
  zip: 010
  version: 1.10
  commit: 1234e56
  home: ~
  greeting: hello
`,
};
