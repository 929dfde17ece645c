import type { Masker } from "@spanward/mask";
import manifest from "../../../../package.json" with { type: "json" };
import type { Attributes, Resource } from "../types.ts";
import { maskAttributes } from "./attributes.ts";

/** Masks a resource's `attributes`, and adds the two that identify what masked them. */
export const maskResourceAttributes = (masker: Masker, attributes: Attributes): Attributes => ({
  ...maskAttributes(masker, attributes),
  "spanward.version": manifest.version,
  "spanward.policy.hash": masker.policy.hash,
});

/**
 * Returns a function that creates one masked view for each resource, since exporters group spans by its
 * identity. The view masks
 * when it is read: async attributes arrive after a span ends, and secrets become known as the app runs.
 */
export function createResourceMasker(
  masker: Masker,
  addDefaults: (attributes: Attributes) => Attributes = (attributes) => attributes,
): (resource: Resource) => Resource {
  const views = new WeakMap<Resource, Resource>();
  return function mask(resource): Resource {
    const view: Resource = views.get(resource) ?? {
      get attributes() {
        return maskResourceAttributes(masker, addDefaults(resource.attributes));
      },
      get schemaUrl() {
        return masker.value(resource.schemaUrl);
      },
      get asyncAttributesPending() {
        return resource.asyncAttributesPending;
      },
      waitForAsyncAttributes: async () => resource.waitForAsyncAttributes?.(),
      merge: (other) => mask(resource.merge(other)),
      getRawAttributes() {
        return Object.entries(this.attributes);
      },
    };
    views.set(resource, view);
    return view;
  };
}
