import { expect, test } from "vitest";
import { createMasker, isSecretName } from "../../index.ts";
import { createSeededRandom } from "../../testing/random.ts";

const { text, field, value } = createMasker({ env: false });
const { fill } = createSeededRandom(3);
const PADDING = "\nNothing more to see in this line of the text.".repeat(8);

test.each([
  "password: «hunter2»",
  "Password: «hunter2» please",
  "user: bob password: «swordfish» host: db",
  "PASSWORD=«postgres»",
  "my password is «hunter2».",
  "the wifi password is '«maple syrup»'",
  "token: «abc123»",
  "the token is «abc123xyz»",
  "API key: «plainword»",
  'api_key = "«my-api-key»"',
  '{"a":"{\\"password\\":\\"«a%22b»\\"}"}',
  "secret=«abc»&next=1",
  "password=«a&b;c»;Encrypt=true",
  "--api-key «plainword»",
  '{"password":"«secret»","max_tokens":9}',
  '{"password":"«a\\"b\\\\»"}',
  '{"api_key":"«plainword»"}',
  "{accessToken:'«plainword»',promptTokens:12}",
  "Authorization: Bearer «abc»",
  "Authorization: Basic «dXNlcjpwYXNz»",
  'ConvertTo-SecureString "«plainword»" -AsPlainText',
  "vault login «<a24>»",
  "Please log in with admin / «Winter2026!».",
  "snmp-server community «<a10>7» RO",
  "SIGNING_SALT=«<a32>»",
  '{"token":"«plainword»","user":"ann"}',
  "GITHUB_TOKEN=«plainword»",
  "mail:\n  pass: «plainword»",
  "password=«changeme»",
  'auth=("svc", "«maple-sky-77»")',
  'client = Client("AC<h32>", "«<h32>»")',
  'new SearchClient("«<a32>»", { retries: 2 })',
  "it rejects «NovaAI-<a36>» again",
  "net user ann «Maple2026!» /add",
  "DB_PASSWORD=«JK(lPgN+lB+v»",
  "password: «&wUU=ro9IpR»",
  '{"password":"«@BnXnfGRT9»"}',
  '{"password":"«wish-you-were-here»"}',
  "my password is «!BnXnfGRT9»",
  "my password is «O=*lu%M(TVuc»",
  "The password is «correct-horse-battery-staple» now",
  "password: «CorrectHorseBattery»",
  "Server=db;Password=«my_secret_pw»;Uid=ann",
  "Use «Tr7!<a5>#q$» as the password for the box",
  "https://files.internal/a?sig=«<a40>»&download",
  "my PIN is «4821»",
  "postgres://app:«postgres»@localhost/app",
  "Cookie: theme=dark; sid=«abcd1234»; lang=en",
  "\x1b[1mpassword\x1b[0m=\x1b[32m«hunter2»\x1b[0m",
  "name,password\nann,«swordfish»\nbob,«maple»",
  "name,password,\nann,«swordfish»,\n  \nbob,«maple»,",
  'name,password,note\r\nann,«swordfish»,"two ""good""\nlines"\r\nbob,"«maple, syrup»",',
  "NAME   TOKEN          AGE\nci     «<a12>7»  3d",
  'public string Password { get; set; } = "«plainword»";',
  'SMTP_PASSWORD: Final[str] = r"«plainword»"',
  "local password = [[«<a12>7»]]",
  'http.Header{"X-Api-Key":[]string{"«<h32>»"}}',
  '<string name="smtp_password" translatable="false">«Maple2026»</string>',
  '<wsse:Password Type="#PasswordText">«plainword»</wsse:Password>',
  "<li><b>Password:</b> «Maple2026»</li>",
  '{"field":"Password","newValue":"«Maple2026»"}',
  "DbPassword:\n  Type: String\n  Default: «<a12>7»",
  '"Access Token";"«<a32>»";"active"',
  "Password ........ «Maple2026»",
  "### API key\n\n```\n«<a32>»\n```",
  "my password's «Maple_1954», as before",
  'Le mot de passe du compte administrateur est "«R3nard-Bleu»".',
  "Ho cambiato la password in «Vesuvio_79» ieri.",
  "My seed phrase is: «ripple canyon oyster velvet ladder mimic frost tunnel anchor pigeon wagon slender»",
  "App password: «qzkx vjwp hbtf zqmc»",
  "OTEL_EXPORTER_OTLP_HEADERS=x-honeycomb-team=«<a22>»",
  '{"motDePasse":"«plainword»"}',
  '[{"name":"sessionid","value":"«<l31>7»","domain":"app.internal"},{"name":"theme","value":"dark","domain":"app.internal"}]',
  "await page.getByRole('textbox', { name: 'Contraseña' }).fill('«Sevilla_2031»');",
  'page.get_by_label("Password", exact=True).fill("«plainword»")',
  '- textbox "Password" [active] [ref=e15]: «plainword»\n- button "Log in" [ref=e18]',
  '- textbox "API key" [ref=e91]: «<a44>»',
  "agent: What is the password for the router's admin page?\nuser: «Gr33nKettle#5»",
  '[{"role":"assistant","content":"What is your password?"},{"role":"user","content":"«Gr33nKettle#5»"}]',
  '[{"content":"Could you send the API key?"},{"role":"user","content":[{"type":"text","text":"«<h32>»"}]}]',
  "$ kubectl get secret db -o jsonpath='{.data.password}' | base64 -d\n«<a15>7»",
  "UPDATE settings SET value = '«<a32>»' WHERE name = 'sms_api_secret';",
  'request.setValue("«<a36>»", forHTTPHeaderField: "X-API-Key")',
  '{host = 0x5555555592a0 "db1", password = 0x5555555592c0 "«plainword»", port = 3306}',
  '{"password": b"«plainword»"}',
  "net use Z: \\\\files\\sales /user:CORP\\clerk «Budget2025!»",
  "rabbitmqctl add_user orders «R4bbit-hole»",
  "twine upload -u ci -p «plainword» dist/*",
  "etcdctl --user root:«plainword» get /a",
  "smbclient //nas/backups -U 'backup%«4fKettle9»' -c ls",
  'BUNDLE_GEMS__EXAMPLE__COM: "«<h8>:<h8>»"',
  "user admin pass «Hunter2!x»",
  "the pass is «Hunter2!x»",
  'const signing_secret: []const u8 = "«<h64>»";',
  'const char WIFI_PSK[] PROGMEM = "«tul1p-garden»";',
  'DBI->connect("dbi:Pg:dbname=ledger", "ledger", "«Tulip-59»", { RaiseError => 1 });',
  'mac := hmac.New(sha256.New, []byte("«<a31>7»"))',
  "jwt.sign({ sub: 'user-42' }, '«<a40>»', { expiresIn: '2h' });",
  "createHmac('sha256', '«tul1p-garden»').update('order-1234')",
  'wandb.login(key="«<h40>»")',
  "PRAGMA key = '«plainword»';",
  '<meta-data android:name="com.vendor.APP_SECRET" android:value="«<h32>»" />',
  "||Service||User||Password||\n|Nexus|deployer|«plainword»|",
  '1) "name"\n2) "Norden"\n3) "api_secret"\n4) "«<a32>»"',
  "bindpw «Tulip-59»",
  "WIFI:T:WPA;S:Studio;P:«plainword»;;",
  "7z a -p«Tulip-59» payroll.7z payroll/",
  "A temporary password is generated for root@localhost: «Tulip-59»",
  "Your recovery code is «7KQ2-M4XD-91PZ».",
  '{"backupCodes":["«k2m9x-7qp4z»"],"remaining":1}',
  "«Winter#Fox23» is the password for the staging box.",
  "Nimm bitte «Sonnen!blume7» als Passwort.",
  'The passphrase for the backup disk is "«copper otter window parade»".',
  "creds for the demo: ops / «Tr4ilMix!22»",
  "Der WLAN-Schlüssel ist «<d20>».",
  "x-amz-server-side-encryption-customer-key: «<b43>=»",
  "failed to connect with password: «plainword»",
  'char smtp_password[] = "«VJ6=w^V)$nl2qL»";',
  "smtp_password: «Wi1teXU&&o(6EH»",
  "| `DB_PASSWORD` | `«Tr0ub4dor»` |",
  "`DB_PASSWORD` | `«Tr0ub4dor»`",
  'Settings:\n| staging | "api_key" | "«<a31>7»" |',
  "customer_token=«<l31>7»",
  '{"orderToken":"«<a31>7»"}',
  'config.set("auth", "password", "«Tr0ub4dor»")',
  "pass for vpn «Tr0ub4dorX9»",
  "changed the pass to «Tr0ub4dor9»",
  "pass «HUNTER2024»",
  "password reset «<a19>7» now",
  "token_archive=«<a31>7»",
  "password = «jVdpE@)&p77fL1»",
  "password: «mGBQT&=^rs$0zV»",
  "DB_PASSWORD=«Pmwz(QhLDib0p7»",
  "The password is «QJ=Vj48(7J#2cd».",
  "--password «7xQz&K56ob=go» --verbose",
  "password=«7xQzK56o»&pageSize=2&x=1",
  "https://ann:«7xQ@Zln1)$W»@db.internal/x",
  'set {\n  name  = "webserverSecretKey"\n  value = "«<h32>»"\n}',
  "AWS Secret Access Key [None]: «<a39>7»",
  'expect "password:"\nsend "«plainword»\\r"',
  "child.expect('Password:')\nchild.sendline('«Tulip-59»')",
  "lftp -u backup,«plainword» sftp://store.internal",
  "security unlock-keychain -p «plainword» build.keychain",
  "PDO->__construct('mysql:host=db', 'shop', '«Tulip-59»')",
  "PGpwd=«<h32>»",
  "user  | password\n------+---------\nann   | «plainword»",
  "API key\n«<h32>» Copy",
  "passwords:\n-  «Tulip-59»\n-  «Maple-77»",
  "mongo.password.rs=«<a31>7»",
  "PASSWORD='«Tulip59'\\''Maple77»'",
  "| password | «Tu|ip-59x» |",
  "Authorization: Bearer «secret_token»",
  "│ (index) │ password │ role │\n├─────────┼──────────┼──────┤\n│    0    │ '«Tulip-59»' │ 'ops2024' │\n└─────────┴──────────┴──────┘",
  "┃ user ┃ password ┃\n┡━━━━━━╇━━━━━━━━━━┩\n│ ann  │ «Tulip-59» │\n├──────┼──────────┤\n│ bob  │ «plainword» │",
  '~ password = "«Tulip-59»" -> "«Maple-77»"',
  "apiVersion: v1\ndata:\n  stripe: «7<a31>»\nkind: Secret\ntype: Opaque",
  '{"Name": "/prod/search", "Type": "SecureString", "Value": "«<a32>»"}',
  "{ kty: 'oct', alg: 'HS256', k: '«7<a42>»' }",
  "ldap_default_authtok = «<a19>7»",
  'irb> credentials.dig(:postmark, :api_token)\n=> "«<uuid>»"',
  "In [4]: keyring.get_password(service, user)\nOut[4]: '«Tulip-59»'",
  "SENTRY_AUTH_TOKEN:\n----\n«<h64>»",
  "Bot: Please enter your password.\n[14:03] User: «Tulip-59»",
  "I signed in with the password you gave me (`«Thistle#Bay62»`) and left.",
  "a senha do painel ficou «cafezinho#88» ontem",
  "* '''Password:''' «Tulip-59»",
  "Clé secrète = «<a39>7»",
  "smtp_password........: «Tulip-59»",
])("masks only the secret in %j", (template) => {
  const marked = fill(template);
  for (const rest of ["", PADDING])
    expect(text(marked.replace(/[«»]/g, "") + rest).replace(/\[REDACTED:[\w-]+\]/g, "█")).toBe(
      marked.replace(/«.*?»/g, "█") + rest,
    );
});

test.each([
  '{"token":"information","logprob":-2.5}',
  '{"token":"USDC"}',
  "Unexpected token: something",
  "token,tag\nrunning,verb",
  "PASSWORD=CHANGE_ME",
  "OPENAI_API_KEY=sk-...",
  'getClient("<a32>")',
  'Client("AC<h32>")',
  "TraceId_<a32>",
  "https://ann:%5BREDACTED%3Aurl-password%5D@db1.internal/?x=%5BREDACTED%3Atoken%5D",
  "<pre>postgres://ann:&lt;password&gt;@host/db</pre>",
  "'password' => 'required|string|min:8'",
  "const RESET_PASSWORD = 'auth/RESET_PASSWORD';",
  'API_KEY_HEADER = "X-Api-Key"',
  '"registry-auth-token": "~5.0.2"',
  "docker build --secret id=npmrc,src=.npmrc .",
  "key: Linux-node-modules-<h64>",
  "checksum/secret: <h64>",
  "password: {{ .Values.auth.password | b64enc | quote }}",
  'resource "kubernetes_secret" "stripe_webhook" {',
  "set PASSWORD=%DEPLOY_PASSWORD%",
  "<UserSecretsId><uuid></UserSecretsId>",
  "Password: unchanged",
  "Passwort: mindestens zwölf Zeichen",
  "Mein Passwort ist abgelaufen und ich bin gesperrt.",
  "Boarding pass: LH1182, seat 23C",
  "Authorization: pending manager approval",
  "The password for Office365 is synced.",
  '{"sub":"auth0|<h24>"}',
  '{"nextForwardToken":"f/<d56>/s"}',
  '{"key":"ed25519:<h64>"}',
  "https://vault.internal/secrets/db-password/<h32>",
  '<xs:element name="Password" type="xs:string" minOccurs="0"/>',
  'set "FTP_PASSWORD=%~2"',
  "gcloud secrets versions access latest --secret=mailer-password",
  "[user]\n\tsigningkey = <H16>",
  "gpg: using RSA key <H40>",
  "diff --git a/token.go b/token.go\nindex <h7>..<h7> 100644",
  '["PASSWORD_FILE=/run/secrets/pg_password", "PG_SHA256=<h64>"]',
  '["access_token", "refresh_token", "i18nextLng"]',
  "docker run -e POSTGRES_PASSWORD postgres:16",
  '{"github_token": r"ghp_[A-Za-z0-9]{36}"}',
  'Client(secret=load_secret("v2"))',
  '{"SandboxKey": "/var/run/docker/netns/<h12>"}',
  "Clave del producto SAT: 43211503",
  "# pass 1482\n# fail 3",
  "tests/test_password.py::test_reset[user1-True] PASSED",
  "src/password.ts:1204: return hash",
  "at com.acme.PasswordService.reset(PasswordService.java:1042)",
  "auth::password::tests::hash_v2_roundtrip ... ok",
  "rate:apikey:4821:minute",
  "arn:aws:secretsmanager:*:*:secret:app/*",
  "secret=payments/stripe version=14",
  "Authorization: Bearer access_token",
  "<pre>STRIPE_SECRET=&lt;your-stripe-secret&gt;\nSESSION_DRIVER=file</pre>",
  "It cannot pin it: a `pkg@1.2.3` entry never matches",
  "password = self.DBPw",
  "│ email    │ text │\n├──────────┼──────┤\n│ password │ text │\n├──────────┼──────┤\n│ username │ text │",
  "apiVersion: v1\ndata:\n  region: europe-west1\nkind: ConfigMap",
  "The password reset was fixed in issue#1234 by then",
  "db_login (user=0x5555555592a0, password=0x0)\ntoken = 0x7fffffffe3a0\nsecret = []uint8 len: 0",
  "acme.io/auth.(*TokenStore).Get(0xc000<h6>, {0x<h7>, 0xc000<h6>})",
  "<Signature (*, api_key: 'str | None' = None)>",
  "<h64>  bin/token-rotator\n<h64>  bin/sync",
  "|STRIPE_SECRET_KEY|payments-team|90d|",
  '{"title":"API key name","value":"billing2024"}',
  '{"command":"mkdir secrets && cp README.md build2025/"}',
  'expect "password:"\nsend "$PASSWORD\\r"',
  "Did you change your password?\nuser: Yesterday",
  '[{"content":"Is the token valid?"},{"role":"assistant","tool_calls":[{"id":"call_<a24>"}]}]',
  'BUNDLE_BUILD__PG: "--with-pg-config=/usr/bin/pg_config15"',
  "password: zod_1.z.string(),",
  "var password = utils$1.getSafeProp(auth, name);",
  "const token = decodeUTF8(content).trim();",
  "const authKey = xsalsa20(key, nonce);",
  "const{onToken:r}=this.options;if(r)if(1048576!==e){const n=1",
  "exports.AuthenticationMD5Password = AuthenticationMD5Password;",
  "request.headers['Authorization'] = signature",
  'password = "".join(str(choice(letters)) for x in range(8))',
  "<input type={hidden ? 'password' : 'search'} />",
  "type Field = 'new-password' | 'one-time-code2';",
  "type Authorization = 'if_available' | 'never';",
  "/COOKIES|DESKTOP|DOCUMENTS|EXEDIR|PROGRAMFILES32/",
  "[['PasswordCredential', base_1.TYPE],\n ['Path2D', base_1.TYPE]]",
  "Pass True to allow up to 1000 messages",
  "Pass ``rfc2822=True`` to enable it, and do not pass AI_V4MAPPED.",
  'f"arn:aws:secretsmanager:{region}:{account}:secret:orders-a1b2c3"',
  '"integrity": "sha1-2Pw9KE3QV5T+<a15>="',
  "openssl req -x509 -keyout server.pem -out server.crt",
  "['docker', 'login', '-u', username, '-p', password]",
  "user_pass = '%s:%s' % (user, word)",
  '[\n  "PASSWORD_FILE=/run/secrets/pg_password",\n  "PG_SHA256=<h64>",\n  "PG_MAJOR=16"\n]',
  "connect(\n  password=password,\n  s3_settings=s3_settings,\n)",
  "MessageSid=SM<h32>&MessageStatus=delivered",
  "La clave pública es <a43>=",
  "Der öffentliche Schlüssel lautet <a43>=",
  "Voici l'empreinte de la clé : <H40>",
  "密码必须至少包含12个字符，请求编号req_<a24>已记录",
  "Cache restored from key: node-cache-Linux-x64-npm-<h64>",
  "--- PASS: TestParseP256Key/with_header (0.31s)",
  "gpg: key <H16>: public key imported",
  '<img alt="API key icon" src="data:image/png;base64,iVBORw0KGgo<a60>">',
  "customer_key,amount\n<h32>,41.90",
  'jwt.decode(token, os.getenv("JWT_KEY_V2"), algorithms=["HS256"])',
  "createHmac('sha256', secret).update('order-1234')",
  "The backup code runs at 02:30, and exits with code E4012x.",
  'The password for this account is "expired".',
  'msg="failed to refresh token: context deadline exceeded" id=7',
  "error reading secret: forbidden",
  'connect("localhost", "5432", "orders2024")',
  'hmac.new(key, b"GET/v1/orders2024", hashlib.sha256)',
  "What is the token limit?\n128000tokens",
  "Which API key?\nprod-2024-eu",
])("does not mask %j", (template) => {
  const input = fill(template);
  expect(text(input)).toBe(input);
});

test.each([":&quot;", "%3A%22"])("a value after %j that is never closed ends with its string", (quote) => {
  const wrapInJson = (secret) =>
    JSON.stringify({ input: JSON.stringify([`token${quote}${secret}`, 1]), done: true });
  expect(text(wrapInJson(fill("<a16>7")))).toBe(wrapInJson("[REDACTED:token]"));
});

test("the distance limit after a key scales with the length of its escapes", () => {
  const toAsciiJson = (secret) =>
    JSON.stringify(`Пароль от личного кабинета — ${secret}`).replace(
      /[^ -~]/g,
      (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
  expect(text(toAsciiJson("Zima2026!x"))).toBe(toAsciiJson("[REDACTED:password]"));
});

test("masks a plain word under token in an object, unless a sibling field marks it as a lexeme", () => {
  const lexeme = { token: "information", logprob: -2.5 };
  expect(value([{ token: "plainword" }, lexeme])).toEqual([{ token: "[REDACTED:token]" }, lexeme]);
});

test("a stream holds back a password that precedes its key", () => {
  const { write, end } = createMasker({ env: false }).incremental();
  const parts = [..."Use 'Tr7!ab#q' as your password now"].map((character) => write(character));
  expect(parts.join("") + end()).toBe("Use '[REDACTED:password]' as your password now");
});

test("a number under a sensitive key becomes a string, at any depth of escaping", () => {
  const wrapInJson = (pin) =>
    JSON.stringify({ pin, arguments: JSON.stringify({ password: pin, max_tokens: 4821 }) });
  expect(text(wrapInJson(4821)).replace(":password]", ":pin]")).toBe(wrapInJson("[REDACTED:pin]"));
});

test("isSecretName accepts sensitive keys in any case style, and rejects metadata keys", () => {
  const secret =
    "password apiKey API_KEY x-api-key APIKey http.request.header.authorization client_secret accessToken PGPASSWORD token set-cookie privateKey passphrase contraseña";
  const other =
    "gen_ai.usage.input_tokens max_tokens tokenizer key monkey author nextPageToken idempotencyKey public_key password_min_length secretName token_type session.id bypass";
  expect(secret.split(" ").filter((name) => !isSecretName(name))).toEqual([]);
  expect(other.split(" ").filter(isSecretName)).toEqual([]);
});

test("field() classifies a value by its field name", () => {
  expect(field("http.request.header.authorization", ["Bearer plainword"])).toEqual([
    "Bearer [REDACTED:bearer-token]",
  ]);
  expect(field("http.request.header.cookie", "theme=dark; session=abcd")).toBe(
    "theme=dark; session=[REDACTED:cookie]",
  );
  expect(field("db.password", "two words")).toBe("[REDACTED:password]");
  expect(field("credentials", '{"user":"ann","password":"plainword"}')).toBe(
    '{"user":"ann","password":"[REDACTED:password]"}',
  );
  expect([
    field("gen_ai.usage.input_tokens", 4821),
    field("password", true),
    field("password", ""),
    field("token", "Hello"),
  ]).toEqual([4821, true, "", "Hello"]);
});
