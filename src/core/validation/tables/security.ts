import { between, must, never, oneOf, unique } from "../checks.ts";
import { invalid } from "../complaints.ts";
import {
  all,
  by,
  type Check,
  each,
  evenEmpty,
  required,
  requiredAs,
  type Rule,
  type Table,
  unchecked,
  writtenAs,
} from "../rule.ts";
import { relativePath } from "./values.ts";

const id = between(0, 2_147_483_647);

const onlyLocalhost = (kind: string): Table => ({
  localhostProfile: evenEmpty(never(`can only be set when ${kind} type is Localhost`)),
});

const profileType = (name: string): Table => ({
  type: requiredAs(
    `type is required when ${name} is set`,
    oneOf("Localhost RuntimeDefault Unconfined"),
  ),
});

const SHARED: Table = {
  seccompProfile: [
    profileType("seccompProfile"),
    by(
      "type",
      {
        Localhost: { localhostProfile: writtenAs("must be set when seccomp type is Localhost") },
      },
      onlyLocalhost("seccomp"),
    ),
    { localhostProfile: relativePath },
  ],
  windowsOptions: unchecked(),
  appArmorProfile: [
    profileType("appArmorProfile"),
    by("type", {
      Localhost: {
        localhostProfile: requiredAs(
          "must be set when AppArmor type is Localhost",
          must(({ text }) => text.trim() === text, "must not be padded with whitespace"),
        ),
      },
      ...all("RuntimeDefault Unconfined", onlyLocalhost("AppArmor")),
    }),
  ],
};

const noEscalation: Check = (flag) => {
  const context = flag.parent;
  if (flag.value !== false || !context) return;
  const refuse = (other: string, words: string): void =>
    invalid(flag, `cannot set \`allowPrivilegeEscalation\` to false and ${other}`, {
      path: context.path,
      words: `may not be false ${words}`,
    });
  if (context.get("privileged").value === true)
    refuse("`privileged` to true", "in a privileged container");
  if (context.get("capabilities.add").items.some(({ text }) => text === "CAP_SYS_ADMIN")) {
    refuse("`capabilities.Add` CAP_SYS_ADMIN", "where CAP_SYS_ADMIN is added");
  }
};

export const containerSecurity: Rule = [
  all("runAsUser runAsGroup", id),
  {
    procMount: evenEmpty(
      oneOf("Default Unmasked"),
      must(
        (field) =>
          field.text !== "Unmasked" || field.within("spec").get("hostUsers").value === false,
        "`hostUsers` must be false to use `Unmasked`",
        { words: "can be Unmasked only where the pod's hostUsers is false" },
      ),
    ),
    allowPrivilegeEscalation: noEscalation,
  },
  SHARED,
];

const SYSCTL = "^([a-z0-9]([-_a-z0-9]*[a-z0-9])?[\\./])*[a-z0-9]([-_a-z0-9]*[a-z0-9])?$";

const sharedWithHost = (flag: string, pattern: RegExp): Check =>
  must(
    (name) => !pattern.test(name.text) || name.within("spec").get(flag).value !== true,
    `may not be specified when '${flag}' is true`,
  );

const sysctlName = required(
  must(
    ({ text }) => text.length <= 253 && new RegExp(SYSCTL).test(text),
    `must have at most 253 characters and match regex ${SYSCTL}`,
    { words: "must be a kernel parameter in lower case, such as net.core.somaxconn" },
  ),
  sharedWithHost("hostNetwork", /^net[./]/),
  sharedWithHost(
    "hostIPC",
    /^(kernel[./](sem|shm(all|max|mni|_rmid_forced)?|msg(max|mnb|mni)?)$|fs[./]mqueue[./])/,
  ),
);

export const podSecurity: Rule = [
  all("fsGroup runAsUser runAsGroup", id),
  {
    supplementalGroups: each(id),
    sysctls: [each({ name: sysctlName }), unique("name")],
    fsGroupChangePolicy: evenEmpty(oneOf("Always OnRootMismatch")),
    supplementalGroupsPolicy: evenEmpty(oneOf("Merge Strict")),
    seLinuxChangePolicy: evenEmpty(oneOf("MountOption Recursive")),
  },
  SHARED,
];
