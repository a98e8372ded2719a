import { configMap, expect, test } from "../testing/playground.ts";

const THING = "apiVersion: a.io/v1\nkind: Thing\nmetadata: {name: a}\nspec: {country: NO}\n";
const THING_CRD = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: things.a.io}
spec:
  group: a.io
  names: {kind: Thing, plural: things}
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object, properties: {country: {type: string}}}
`;
const CERTIFICATE = `apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: web}
spec:
  secretName: web
  issuerRef: {name: ca}
  subject:
    countries: [NO]
`;
const pod = (policy: string) =>
  `apiVersion: v1\nkind: Pod\nmetadata:\n  name: web\nspec:\n  containers:\n    - name: web\n      image: web\n      imagePullPolicy: ${policy}\n`;

test("five cards differ, and kubectl's verbs are a switch in its view", async ({
  playground,
  page,
}) => {
  await playground.goto();
  await expect(page.getByRole("radiogroup", { name: "Reader" }).getByRole("radio")).toHaveText([
    /Go map.*5 values change/,
    /kubectl.*verbs differ.*Refused: 4 values.*dropped/,
    /Kustomize.*Refused: 3 values/,
    /Helm.*Does not apply/,
    /YAML 1.2.*4 values read differently/,
  ]);
  await playground.choose("kubectl create");
  await expect(playground.reader("kubectl")).toContainText("1 emptied");
  await playground.choose("YAML 1.2");
  await expect(playground.line(playground.stored, "country")).toHaveText('  country: "NO"');
  await playground.choose("Helm");
  await expect(playground.reader("Helm")).toContainText("print differently");
});

test("an old link opens the same verb", async ({ playground }) => {
  await playground.goto(`./#yaml=${encodeURIComponent(configMap("a: b"))}&as=server-side`);
  await expect(playground.reader("kubectl")).toBeChecked();
  await expect(playground.stored.getByRole("radio", { name: "server-side" })).toBeChecked();
  await expect(playground.reader("kubectl")).toHaveText(/^kubectl\s*✓\sAccepted as written\s*$/);
});

test("standing caveats are behind a button", async ({ playground, page }) => {
  await playground.goto();
  await expect(playground.stored).not.toContainText(/Kubernetes \d/);
  await playground.button("About this reader").click();
  await expect(page.getByRole("dialog")).toContainText(/not\s+modelled.*Kubernetes 1\.\d+/);
  expect(await playground.violations()).toEqual([]);
});

test("what has no schema gets no tick, until its CRD is dropped", async ({ playground, page }) => {
  await playground.goto();
  await playground.paste(THING.replace("NO", "Norway"));
  await expect(playground.reader("kubectl")).toContainText("Not checked: no schema");
  await expect(playground.reader("Go map")).not.toContainText("✓");
  await expect(playground.findings).toContainText(/○\sNo findings. Not checked.*Thing/);

  await playground.paste(THING);
  await playground.drop({ "things.yaml": THING_CRD });
  await expect(page.getByText("Added the types of Thing")).toBeVisible();
  await expect(playground.reader("kubectl")).toContainText("Refused");
  await expect(playground.converted).toContainText('country: "NO"');
  expect(await playground.text()).toBe(THING);
});

test("a catalogue group loads when it is needed, with no verdict meanwhile", async ({
  playground,
  page,
  context,
}) => {
  let allow = () => {};
  const allowed = new Promise<void>((resolve) => (allow = resolve));
  await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serviceWorker"));
  await context.route("**/cert-manager*", (route) => allowed.then(() => route.continue()));
  await playground.goto();
  const pasted = playground.paste(CERTIFICATE);
  await expect(page.getByRole("region", { name: "Readers" })).toHaveAttribute("data-stale");
  allow();
  await pasted;
  await expect(playground.source).toContainText(/Certificate web cert-manager \d/);
  await expect(playground.converted).toContainText('"NO"');
});

test("a group that cannot be fetched is said to be missing", async ({
  playground,
  page,
  context,
}) => {
  await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serviceWorker"));
  await context.route("**/cert-manager*", (route) => route.abort());
  await playground.goto();
  await playground.paste(CERTIFICATE);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expect(playground.reader("kubectl")).toContainText("not checked");
});

test("what the server would not take is refused in its words, also in the output", async ({
  playground,
  page,
}) => {
  await playground.goto();
  await playground.paste(pod("Always").replace("name: web", "name: My_App"));
  await playground.choose("kubectl");
  await expect(playground.reader("kubectl")).toContainText("Refused");
  await expect(playground.stored).toContainText('The Pod "My_App" is invalid: metadata.name');
  await expect(playground.converted).toContainText(/still has 1 error. Your line4/);
  await expect(page.getByRole("main")).not.toContainText("✓");
  await playground.button("Copy").click();
  await expect(page.getByRole("dialog")).toContainText(/still has 1 error:\s*Line 4 metadata.name/);
  await playground.button("Copy anyway").click();
  await expect.poll(() => playground.clipboard()).toContain("My_App");
});

test("a fragment says as what it was checked", async ({ playground }) => {
  await playground.goto();
  await playground.paste("containers:\n  - name: web\n    image: web\n");
  await expect(playground.source).toContainText("Pod spec");
});

test("a key's card gives its path, type, values and their source", async ({ playground, page }) => {
  await playground.goto();
  // The key lies beside the footer of the middle pane, where the cursor is never left.
  await playground.choose("kubectl");
  await playground.paste("#\n".repeat(9) + pod("Sometimes"));
  await playground.source.getByText("imagePullPolicy", { exact: true }).hover();
  await expect(page.getByRole("tooltip")).toBeInViewport();
  await expect(page.getByRole("tooltip")).toHaveText(
    /spec\.containers\[0\]\.imagePullPolicy.*string.*Always.*IfNotPresent.*Kubernetes 1\.\d+/,
  );
});

test("a reader that finds nothing leads to the one that refuses", async ({ playground }) => {
  const { stored } = playground;
  await playground.goto();
  await playground.paste(configMap("a: b").replace("demo", "My_App"));
  await expect(stored).toContainText("Refused by kubectl");
  await playground.button("Show its message").click();
  await expect(stored).toContainText('The ConfigMap "My_App" is invalid');
  await expect(stored).not.toContainText("Refused by kubectl");
});

test("objects with no schema are counted, and that is said once", async ({ playground }) => {
  const widget = "apiVersion: example.com/v1\nkind: Widget\nmetadata:\n  name: w\nspec:\n  a: b\n";
  await playground.goto();
  await playground.paste([widget, widget, configMap("a: b")].join("---\n"));
  await expect(playground.stored).toContainText("2 of 3 objects have no schema");
  await playground.paste(widget);
  await playground.choose("kubectl");
  await expect(playground.stored.getByText(/no schema/)).toHaveCount(1);
});
