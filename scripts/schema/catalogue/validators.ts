import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type ESTree, parseAst } from "vite";

/** A JSON schema whose parts are shared, and may contain themselves. */
export interface Schema {
  [keyword: string]: unknown;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  additionalProperties?: Schema | boolean;
  allOf?: Schema[];
}

interface Module {
  readonly path: string;
  /** Functions, constants and imports, by their local names. */
  readonly declared: Map<string, ESTree.Node>;
}

const INT_OR_STRING: Schema = { anyOf: [{ type: "integer" }, { type: "string" }] };

/** The packages give these as Go reads them, and a CRD as controller-gen spells them. */
const AS_IN_CRDS: Readonly<Record<string, Schema>> = {
  IoK8sApimachineryPkgUtilIntstrIntOrString: INT_OR_STRING,
  IoK8sApimachineryPkgApiResourceQuantity: {
    ...INT_OR_STRING,
    pattern: String.raw`^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$`,
  },
  IoK8sApiextensionsApiserverPkgApisApiextensionsV1JSONSchemaProps: {},
};

const BUILT_IN = /^IoK8sApi(?!extensions)/;

const isHeader = (name: string, { properties }: Schema): boolean =>
  (name === "apiVersion" || name === "kind") && properties?.metadata !== undefined;

function* nodesIn(node: unknown): Generator<ESTree.Node> {
  if (typeof node !== "object" || node === null) return;
  if ("type" in node) yield node as ESTree.Node;
  for (const inner of Object.values(node)) yield* nodesIn(inner);
}

const nameOf = (node: ESTree.Node | null | undefined): string =>
  node?.type === "Identifier" ? node.name : node?.type === "Literal" ? String(node.value) : "";

const propertiesOf = (node: ESTree.Node | undefined): Map<string, ESTree.Node> =>
  new Map(
    (node?.type === "ObjectExpression" ? node.properties : []).flatMap((each) =>
      each.type === "Property" ? [[nameOf(each.key), each.value] as const] : [],
    ),
  );

function constantOf(node: ESTree.Node | undefined, module: Module): unknown {
  if (node?.type === "Literal") return node.value;
  if (node?.type === "Identifier") return constantOf(module.declared.get(node.name), module);
  if (node?.type === "ArrayExpression")
    return node.elements.map((item) => constantOf(item ?? undefined, module));
  if (node?.type === "UnaryExpression") {
    const operand = constantOf(node.argument, module);
    return node.operator === "!" ? !operand : -Number(operand);
  }
  if (node?.type === "MemberExpression") {
    const owner = module.declared.get(nameOf(node.object));
    return constantOf(propertiesOf(owner).get(nameOf(node.property)), module);
  }
  throw new Error(`${module.path} has a ${node?.type} where a constant was expected.`);
}

/**
 * The `@kubernetes-models` packages ship validators that Ajv compiled, and no schemas. Each keyword
 * leaves an error object in that code, and each part a call, so the schema is read back from those.
 */
export class Validators {
  readonly #folderOf: (packageName: string) => string;
  readonly #modules = new Map<string, Module>();
  readonly #schemas = new Map<ESTree.Node, Schema>();

  constructor(folderOf: (packageName: string) => string) {
    this.#folderOf = folderOf;
  }

  read(path: string): Schema {
    return AS_IN_CRDS[basename(path, ".js")] ?? this.#named("validate", this.#module(path));
  }

  #module(path: string): Module {
    let module = this.#modules.get(path);
    if (module) return module;
    this.#modules.set(path, (module = { path, declared: new Map() }));
    for (const each of parseAst(readFileSync(path, "utf8")).body) {
      const node = each.type === "ExportNamedDeclaration" ? each.declaration : each;
      if (node?.type === "FunctionDeclaration") module.declared.set(nameOf(node.id), node);
      if (node?.type === "ImportDeclaration")
        for (const { local } of node.specifiers) module.declared.set(local.name, node);
      if (node?.type === "VariableDeclaration")
        for (const { id, init } of node.declarations) module.declared.set(nameOf(id), init ?? node);
    }
    return module;
  }

  #named(name: string, module: Module): Schema {
    const node = module.declared.get(name);
    if (node?.type === "Identifier") return this.#named(node.name, module);
    if (node?.type === "FunctionDeclaration")
      return this.#schemas.get(node) ?? this.#readFunction(node, module);
    if (node?.type !== "ImportDeclaration") throw new Error(`${module.path} has no ${name}.`);
    const [home = "", file] = node.source.value.split("/_schemas/");
    return this.read(
      file
        ? join(this.#folderOf(home), "_schemas", `${file}.js`)
        : join(dirname(module.path), home),
    );
  }

  #readFunction(body: ESTree.Node, module: Module): Schema {
    const schema: Schema = {};
    this.#schemas.set(body, schema);
    for (const node of nodesIn(body)) {
      if (node.type === "CallExpression" && /^validate\d+$/.test(nameOf(node.callee))) {
        const step = propertiesOf(node.arguments[1]).get("parentDataProperty");
        addPart(schema, step, this.#named(nameOf(node.callee), module));
      }
      const error = propertiesOf(node);
      if (!error.has("schemaPath")) continue;
      const keyword = nameOf(error.get("keyword"));
      if (nameOf(error.get("schemaPath")) !== `#/${keyword}`)
        throw new Error(`${module.path} checks a part without calling its validator.`);
      const parameter = [...propertiesOf(error.get("params")).values()].at(-1);
      addKeyword(schema, keyword, () => constantOf(parameter, module));
    }
    if (BUILT_IN.test(basename(module.path))) {
      // A CRD that embeds a built-in type has none of its enums, and needs no header in it.
      delete schema.enum;
      schema.required = schema.required?.filter((name) => !isHeader(name, schema));
    }
    return schema;
  }
}

/** `step` is a field's name, a loop's variable, or else the value itself is meant. */
function addPart(schema: Schema, step: ESTree.Node | undefined, part: Schema): void {
  const name = nameOf(step);
  if (step?.type === "Literal") (schema.properties ??= {})[name] = part;
  else if (/^i\d+$/.test(name)) schema.items = part;
  else if (/^key\d+$/.test(name)) schema.additionalProperties = part;
  else (schema.allOf ??= []).push(part);
}

function addKeyword(schema: Schema, keyword: string, parameter: () => unknown): void {
  if (keyword === "required") (schema.required ??= []).push(String(parameter()));
  // Its error follows the calls of its alternatives.
  else if (/^(anyOf|oneOf|not)$/.test(keyword)) schema[keyword] = schema.allOf?.splice(0);
  else schema[keyword] = parameter();
}
