// All that the page loads when it first meets a template.
import "./template.css";

export { RenderedTabs } from "./RenderedTabs.tsx";
export { TemplatePicker } from "./TemplatePicker.tsx";
export { ValuesPane } from "./ValuesPane.tsx";
