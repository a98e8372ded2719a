import { WorkerClient } from "../worker/client.ts";
import "./styles/theme.css";
import "./styles/controls.css";

// This file stays tiny, so that the worker loads beside the page and not after it.
const worker = new WorkerClient();
const page = document.querySelector("#page") ?? document.body;

import("./start.tsx").then(
  ({ start }) => start(page, worker),
  () => {
    const status = page.querySelector(".starting") ?? page;
    status.textContent = "The page could not be loaded. Check the connection and reload.";
  },
);
