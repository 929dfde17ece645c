import type { ExamplesByRuleId } from "./examples.ts";

/** Examples for `rules/urls.ts`. */
export const URL_EXAMPLES: ExamplesByRuleId = {
  "reset-link": { positive: ["GET /auth/reset/«<h40>» 200"], negative: ["GET /auth/reset/<h40>/status 200"] },
  "verification-link": {
    positive: ["https://example.com/verify-email/«<a32>»."],
    negative: ["/orders/confirm/<uuid>"],
  },
  "invitation-link": {
    positive: ["https://example.com/invite/«<a24>»"],
    negative: ["/invite/how-to-add-a-team-member"],
  },
  "login-link": { positive: ["/magic-link/«<u43>»?next=home"], negative: ["/static/login/<h32>.png"] },
  oracle: {
    positive: ["sqlplus scott/«marmalade»@orcl", "jdbc:oracle:thin:scott/«marmalade»@db:1521/orcl"],
    negative: ["uses: actions/checkout@v4"],
  },
  "go-mysql": {
    positive: ["app:«marmalade»@tcp(db:3306)/shop"],
    negative: ["app:marmalade@tcp"],
  },
  "address-uri": {
    positive: ["proxy:«<L4><d2><a6>»@mail.internal"],
    negative: ["mailto:<L4><d2><a6>@mail.internal"],
  },
  "npm-alias": {
    positive: ["app:«<L4><d2><a6>»@registry.internal"],
    negative: ["npm:<L4><d2><a6>@latest.beta"],
  },
  "google-iam-principal": {
    positive: ["service:«<L4><d2><a6>»@shop.internal"],
    negative: ["serviceAccount:<L4><d2><a6>@shop.internal"],
  },
  "documentation-password": {
    positive: ["postgres://app:«marmalade»@db.internal"],
    negative: ["postgres://app:password@db.internal"],
  },
  "token-as-user": {
    positive: ["https://«<h40>»:x-oauth-basic@git.internal"],
    negative: ["https://ann:x-oauth-basic@git.internal"],
  },
};
