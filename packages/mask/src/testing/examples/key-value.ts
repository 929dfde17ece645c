import type { ExamplesByRuleId } from "./examples.ts";

/** Examples for `rules/key-overrides.ts`. */
export const KEY_OVERRIDE_EXAMPLES: ExamplesByRuleId = {
  "one-time-code": { positive: ["verification_code=«482913»"], negative: ["verification_code_length=128"] },
  "tiktoken-name": { positive: ["TIKTOKEN_API_KEY=«<a32>»"], negative: ["tiktoken: <h32>"] },
  "auth0-name": { positive: ["AUTH0_CLIENT_SECRET=«<a32>»"], negative: ['{"sub":"auth0|<h24>"}'] },
  "bundler-host-credentials": {
    positive: ['BUNDLE_GEMS__EXAMPLE__COM: "«<h8>:<h8>»"'],
    negative: ['BUNDLE_MIRROR__EXAMPLE__COM: "<h8>:<h8>"'],
  },
  "honeycomb-header": { positive: ["x-honeycomb-team=«<h32>»"], negative: ["x-honeycomb-dataset=<h32>"] },
  "aws-parameter-type": {
    positive: ['{"Type": "SecureString", "Value": "«<h32>»"}'],
    negative: ['{"Type": "String", "Value": "<h32>"}'],
  },
  "recovery-code": {
    positive: ["Your recovery code is «7KQ2-M4XD-91PZ»."],
    negative: ["Your booking code is 7KQ2-M4XD-91PZ."],
  },
  "hash-salt": { positive: ["cookie_salt=«<h32>»"], negative: ["password_salt=<h32>"] },
  "application-salt": { positive: ["SIGNING_SALT=«Tulip-59»"], negative: ["TABLE_SALT=Tulip-59"] },
  "helm-existing-secret": {
    positive: ["existingPassword: «Tulip-59»"],
    negative: ["existingSecret: postgres-15"],
  },
  "s3-customer-key": { positive: ["sse-customer-key: «<h32>»"], negative: ["customer-key: <h32>"] },
  "public-key": { positive: ["NEXT_PUBLIC_API_KEY=«<h32>»"], negative: ["PUBLIC_API_KEY=<h32>"] },
  "private-key": { positive: ["ssh_key=«<h32>»"], negative: ["privacy_key=Tulip-59"] },
  "aws-client-token": { positive: ["ClientToken=«<a31>7»"], negative: ["ClientToken=<uuid>"] },
  "pin-code": { positive: ["pin_code=«4821»"], negative: ["pin_count=4821"] },
  "vault-approle-secret-id": { positive: ["secret_id=«<uuid>»"], negative: ["token_id=<uuid>"] },
};

/** Examples for `rules/context-overrides.ts`. */
export const CONTEXT_OVERRIDE_EXAMPLES: ExamplesByRuleId = {
  "key-variable": { positive: ["KEY=«<h64>» ./call.sh"], negative: ["KEY=user:42:profile"] },
  "key-constant": { positive: ['KEY = "«<h64>»"'], negative: ['KEY = "settings"'] },
  "own-key": { positive: ["my key is «WXK447»"], negative: ["my key is missing", "its key is WXK447"] },
  "working-directory-command": { positive: ["login(pwd) «<a19>7»"], negative: ["ls $(pwd) <a19>7"] },
  "working-directory-variable": { positive: ["{PWD: «<a19>7»}"], negative: ["-v ${PWD}:/srv/app2024"] },
  "crewai-digest": { positive: ["task_key=«<a31>Z»"], negative: ["task_key=<h32>"] },
  "crewai-list-digest": {
    positive: ['{"key": "«<h32>»", "plan": "free"}'],
    negative: ['{"key": "<h32>", "id": "<uuid>"}'],
  },
  "client-key-argument": { positive: ['wandb.login(key="«<h40>»")'], negative: ['cache.get(key="<h40>")'] },
  "key-parameter": { positive: ["checksum/key=«<a31>7»"], negative: ["checksum/key=<h64>"] },
  "gcloud-secret-name": {
    positive: ["deploy --secret=«mailer-2024»"],
    negative: ["gcloud secrets versions access 1 --secret=mailer-2024"],
  },
  "french-key-fingerprint": {
    positive: ["Voici la clé : «<H40>»"],
    negative: ["Voici l'empreinte de la clé : <H40>"],
  },
  "helm-checksum-annotation": { positive: ["app/secret: «<h64>»"], negative: ["checksum/secret: <h64>"] },
  "terraform-block-labels": {
    positive: ['set "kubernetes_secret" "«webhook2024»"'],
    negative: ['resource "kubernetes_secret" "webhook2024" {'],
  },
  "git-signing-key": { positive: ["signingkey = «<h32>»"], negative: ["signingkey = <H16>"] },
  "go-test-result": { positive: ["PASS: «Tulip-59»"], negative: ["--- PASS: TestLogin2 (0.31s)"] },
  "test-summary-count": { positive: ["pass: «1482»\nuser: 3"], negative: ["pass: 1482\nfail: 3"] },
};

/** Examples for `rules/key-value-syntax.ts`. */
export const SYNTAX_EXAMPLES: ExamplesByRuleId = {
  "csharp-property": {
    positive: ['string Password { get; set; } = "«plainword»";'],
    negative: ['string Password { get; set; } = "";'],
  },
  "android-attribute": {
    positive: ['<meta-data android:name="APP_SECRET" android:value="«plainword»" />'],
    negative: ['<meta-data android:name="APP_THEME" android:value="plainword" />'],
  },
  "terraform-plan-change": {
    positive: ['~ password = "" -> "«plainword»"'],
    negative: ['~ password = "" -> (known after apply)'],
  },
  "cloudformation-parameter-type": {
    positive: ["DbPassword:\n  Type: String\n  NoEcho: true\n  Default: «Tulip-59»"],
    negative: ["DbPassword:\n  Type: String\n  MinLength: 12"],
  },
  "kubectl-describe": {
    positive: ["DB_PASSWORD:\n----\n«Tulip-59»"],
    negative: ["DB_PASSWORD:\n----\nunset"],
  },
  "python-default-argument": {
    positive: ['env("DB_PASSWORD", default="«Tulip-59»")'],
    negative: ['env("DB_PASSWORD", default="")'],
  },
  "sql-insert": {
    positive: ["INSERT INTO t (id, password) VALUES (1, '«plainword»')"],
    negative: ["INSERT INTO t (id, password) VALUES (1, NULL)"],
  },
  "json-rows": {
    positive: ['{"columns":["id","password"],"rows":[[1,"«plainword»"]]}'],
    negative: ['{"columns":["id","password"],"rows":[[1,null]]}'],
  },
  "pandas-split": {
    positive: ['{"columns":["id","password"],"data":[[1,"«plainword»"]]}'],
    negative: ['{"columns":["id","password"],"data":[[1,null]]}'],
  },
  "json-values": {
    positive: ['{"columns":["id","password"],"values":[[1,"«plainword»"]]}'],
    negative: ['{"columns":["id","password"],"values":[[1,null]]}'],
  },
  "playwright-exact-javascript": {
    positive: ["getByRole('textbox', { name: 'Password', exact: true }).fill('«plainword»')"],
    negative: ["getByRole('textbox', { name: 'Password', exact: true }).press('Backspace')"],
  },
  "playwright-exact-python": {
    positive: ['get_by_label("Password", exact=True).fill("«plainword»")'],
    negative: ['get_by_label("Password", exact=True).press("Backspace")'],
  },
  "irb-result": {
    positive: ['irb> config.dig(:password)\n=> "«Tulip-59»"'],
    negative: ["irb> config.dig(:password)\n=> nil"],
  },
  "ipython-result": {
    positive: ["In [4]: get_password(service, user)\nOut[4]: '«Tulip-59»'"],
    negative: ["In [4]: get_password(service, user)\nOut[4]: None"],
  },
  "lua-long-string": { positive: ["local password = [[«Tulip-59»]]"], negative: ["local password = [[]]"] },
  "go-string-slice": {
    positive: ['Values{"password":[]string{"«Tulip-59»"}}'],
    negative: ['Header{"X-Api-Key":[]string{}}'],
  },
  "playwright-typing": {
    positive: ['getByLabel("Password").fill("«plainword»")'],
    negative: ['getByLabel("Password").fill(value)'],
  },
  "selenium-typing": {
    positive: ['find(By.id("password")).sendKeys("«plainword»")'],
    negative: ['find(By.id("password")).sendKeys(value)'],
  },
  "webdriverio-typing": {
    positive: ['$("#password").setValue("«plainword»")'],
    negative: ['$("#password").setValue(value)'],
  },
  "testcafe-typing": {
    positive: ['field("#password").typeText("«plainword»")'],
    negative: ['field("#password").typeText(value)'],
  },
  "base64-decode": {
    positive: ["$ get -o '{.data.password}' | base64 -d\n«Tulip-59»"],
    negative: ["$ get -o '{.data.password}' | wc -c\nTulip-59"],
  },
  "jq-raw-output": {
    positive: ["$ jq -r .password db.json\n«Tulip-59»"],
    negative: ["$ jq -e .password db.json\nTulip-59"],
  },
  "gcloud-print-token": {
    positive: ["$ gcloud auth print-access-token --project a --quiet\n«<h32>»"],
    negative: ["$ gcloud auth print-access-token\nERROR"],
  },
  "raw-output-flag": {
    positive: ["$ read db.password db --raw\n«Tulip-59»"],
    negative: ["$ read db.password db --all\nTulip-59"],
  },
  "aws-text-output": {
    positive: ["$ aws x --query Db.Password --output text\n«Tulip-59»"],
    negative: ["$ aws x --query Db.Password --output text\nNone"],
  },
  "azure-tsv-output": {
    positive: ["$ az x --query db.password -o tsv\n«Tulip-59»"],
    negative: ["$ az x --query db.password -o tsv\nNone"],
  },
  "redis-requirepass": {
    positive: ["port 6379\nrequirepass «Tulip-59»\nsave 60 1"],
    negative: ["requirepass <password>"],
  },
  "dockerfile-variable": {
    positive: ["FROM node\nENV DB_PASSWORD «plainword»"],
    negative: ["FROM node\nRUN DB_PASSWORD plainword"],
  },
  netrc: {
    positive: ["machine db login ann password «plainword»"],
    negative: ["machine db password plainword"],
  },
  "powershell-secure-string": {
    positive: ['$password = ConvertTo-SecureString "«plainword»"'],
    negative: ["$password = ConvertTo-SecureString $value"],
  },
  "requests-auth": { positive: ['auth=("svc", "«maple-sky-77»")'], negative: ['auth=("svc", value)'] },
  "playwright-cookie": {
    positive: ['{"name":"a","value":"«<l31>7»","domain":"app.internal"}'],
    negative: ['{"name":"theme","value":"dark","domain":"app.internal"}'],
  },
  "multipart-form": {
    positive: ['Content-Disposition: form-data; name="password"\n\n«plainword»'],
    negative: ['Content-Disposition: form-data; name="user"\n\nplainword'],
  },
  "redis-hash-reply": {
    positive: ['1) "password"\n2) "«Tulip-59»"'],
    negative: ['1) "user"\n2) "Tulip-59"'],
  },
};
