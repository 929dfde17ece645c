// The module customization hooks for the loader thread. This file is a separate entry point of the build.
import type { LoadFnOutput } from "node:module";
import { type LoaderOptions, rewriteModule } from "./rewrite-module.ts";

let loaderOptions: LoaderOptions;

export function initialize(options: LoaderOptions): void {
  loaderOptions = options;
}

export async function load(
  url: string,
  context: object,
  nextLoad: (url: string, context: object) => Promise<LoadFnOutput>,
): Promise<LoadFnOutput> {
  return rewriteModule(url, await nextLoad(url, context), loaderOptions);
}
