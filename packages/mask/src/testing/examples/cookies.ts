import type { ExamplesByRuleId } from "./examples.ts";

/** Examples for `rules/cookies.ts`. */
export const COOKIE_EXAMPLES: ExamplesByRuleId = {
  "cookie-attribute": {
    positive: ["Cookie: lang=en; pathway=«<a32>»"],
    negative: ["Cookie: lang=en; Path=<a32>"],
  },
  "google-analytics": {
    positive: ["Cookie: lang=en; ga=«<a32>»"],
    negative: ["Cookie: lang=en; _ga_X1=<a32>"],
  },
  "meta-pixel": {
    positive: ["Cookie: lang=en; _fbx=«<a32>»"],
    negative: ["Cookie: lang=en; _fbp=<a32>"],
  },
  segment: {
    positive: ["Cookie: lang=en; ajs=«<a32>»"],
    negative: ["Cookie: lang=en; ajs_anonymous_id=<a32>"],
  },
  "consent-banner": {
    positive: ["Cookie: lang=en; banner=«<a32>»"],
    negative: ["Cookie: lang=en; OptanonConsent=<a32>"],
  },
};
