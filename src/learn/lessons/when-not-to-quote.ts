import { REFUSED, type Lesson } from "../lesson.ts";
import service from "./quoted-port.yaml?raw";
import deployment from "./quoted-replicas.yaml?raw";

const replicas = { path: ["spec", "replicas"] };

export const whenNotToQuote: Lesson = {
  id: "when-not-to-quote",
  title: "When not to quote",
  teaser: "“Quote everything” breaks things too.",
  rules: ["quoted-value", "needless-quote", "wrong-type"],
  steps: [
    {
      kind: "guess",
      text: deployment,
      reader: "apply",
      line: 6,
      say: "Once bitten, someone has quoted every doubtful value. What does `kubectl apply` store for `replicas`?",
      about: replicas,
      choices: ["3", '"3"', "1", REFUSED],
      because:
        "Quotes make text, and this field needs an integer. Kubernetes does not convert between the two, in either direction.",
    },
    {
      kind: "fix",
      text: deployment,
      reader: "apply",
      line: 6,
      say: "The field decides: text goes in quotes, numbers and booleans do not. Mend both fields.",
      goals: [
        { ...replicas, meant: "3" },
        { path: ["spec", "paused"], meant: "false" },
      ],
      hint: "Take the quotes off lines 6 and 7.",
      praise: "This is why a converter has to know the type of each field.",
    },
    {
      kind: "fix",
      text: service,
      reader: "apply",
      line: 8,
      say: "A few fields take either type, and mean something else by each. As text, `targetPort` is the name of a port, and no port may be named 8443. Make it a port number.",
      goals: [{ path: ["spec", "ports", 0, "targetPort"], meant: "8443" }],
      hint: "Write `targetPort: 8443`.",
      praise: "Bare for a port's number, quoted for its name.",
    },
  ],
};
