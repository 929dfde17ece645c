// Model-labelled: the inputs and commands of an operations agent, written from the docs without reading the detectors.
import { createCorpus } from "./corpus.ts";

const positives = String.raw`
Use «Tr7!<a5>#q$» as the password for the staging box.
Use «<a32>» as your API key.
client = Mistral("«<a32>»")
const co = new CohereClient("«<a40>»");
dg = DeepgramClient('«<h40>»')
client = Client("AC<h32>", "«<h32>»")
gmaps := maps.NewClient(maps.WithAPIKey("«<a39>»"))
new AzureKeyCredential("«<h32>»")
auth = HTTPBasicAuth("svc", "«Winter<d4>!»")
requests.get(url, auth=("svc", "«marmalade-sky-77»"))
new NetworkCredential("svc", "«<a14>»")
ftp.login("deploy", "«<a12>»")
Here it is: «AcmeCloud_<a40>»
it rejects «NovaAI-<a36>» every time
try «Zephyr_Live_<a32>» instead
try «qxSk_<a30>» instead
ключ«orbit_sk_<a32>»работает
请使用«nimbus_live_<a36>»访问
{"token":"«sunflower»"}
token: «marigoldfields»
token=«tangerine»&user=ann
password=«changeme»
{"user":"ann","pass":"«moonlight»"}
POSTGRES_PASSWORD: «postgrespass»
db_password = "«letmein»"
{"secret":"«keyboard cat»"}
passphrase: «correct horse battery staple»
PASSPHRASE="«purple monkey dishwasher»"
wifi password: «blue-heron-river-stone»
{"auth_token":"«opensesame»"}
{"credentials":"«swordfish»"}
ADMIN_PASS=«dragonfly»
smtp_pass: «hunterhunter»
export REDIS_AUTH=«<h32>»
set "DB_PWD=«p@ss w0rd <a4>»"
$env:SERVICE_SECRET = '«<s18>»'
setx OPENWEATHER_APPID_KEY «<h32>»
ENV NPM_AUTH_TOKEN «<uuid>»
ARG LICENSE_KEY=«<U5>-<U5>-<U5>-<U5>»
Environment="MQ_PASSWORD=«<a16>»"
define('AUTH_SALT', '«<s40>»');
'password' => '«<s14>»',
:secret_key_base => "«<h64>»"
private static final String CLIENT_SECRET = "«<u32>»";
let apiKey: string = "«<a32>»";
var password []byte = []byte("«<a14>»")
#define WIFI_PASSWORD "«greenhouse2024»"
const char* mqtt_pass = "«<a12>»";
props.put("sasl.password", "«<a20>»");
os.environ["SEARCH_API_KEY"] = "«<h32>»"
os.getenv("DB_PASSWORD", "«<a12>»")
process.env.JWT_SECRET || "«<a24>»"
password <- "«<a12>»"
config :app, secret_key_base: "«<b64>»"
spring.datasource.password=«S3cure$<a5>»
  bindPassword: '«it''s<a10>»'
client_secret: >-\n  «<a40>»\nscope: read
ALTER ROLE app WITH ENCRYPTED PASSWORD '«<s14>»';
CREATE USER bob IDENTIFIED BY "«Tiger<d4>»";
UPDATE users SET password = '«summertime»' WHERE id = 7;
INSERT INTO accounts (login, password) VALUES ('ann', '«<a12>»');
db.createUser({ user: "app", pwd: "«<a14>»", roles: [] })
mutation { login(email: "a@b.co", password: "«<s12>»") { id } }
<add key="SmtpPassword" value="«<a14>»" />
<wsse:Password Type="PasswordText">«<a14>»</wsse:Password>
<key>APIKey</key>\n<string>«<a32>»</string>
<password><![CDATA[«<s14>»]]></password>
<input type="password" name="pw" value="«<a12>»">
<property><name>fs.s3a.secret.key</name><value>«<b40>»</value></property>
| service | password |\n|---|---|\n| grafana | «<a14>» |
| API key | «<a32>» |
user;password;role\nann;«<a12>»;admin
user\tapi_key\nann\t«<h32>»
NAME        TOKEN\nci-runner   «<a32>»
**Password:** «<p14>»
- name: DB_PASSWORD\n  value: «orchidgarden»
{"ParameterKey":"MasterPassword","ParameterValue":"«<a16>»"}
[["x-api-key","«<a32>»"],["accept","*/*"]]
["--password","«<a14>»","--verbose"]
{"field":"password","text":"«<a12>»"}
await page.fill("#password", "«<a12>»");
level=info msg="login" user=ann password=«<a12>» ip=10.0.0.4
User(name=ann, password=«<a12>», active=true)
{User:ann Password:«<a12>» Port:5432}
Namespace(api_key='«<a32>»', debug=False)
The password for the admin account is «<a8>7!».
I changed the root password to «Maple<d4>!» yesterday.
my password is «butterscotch»
Your temporary password: «<a10>»
Your verification code is «<d6>»
La contraseña del servidor es «<a10>9»
Mi clave de API es «<a32>»
Le mot de passe est «Soleil<d4>!»
Das Passwort lautet «<a10>7»
Kennwort: «Sonnenblume»
A senha do banco é «<a10>3»
La password è «<a10>4»
Het wachtwoord is «<a10>5»
Hasło: «<a10>6»
Пароль: «<a10>8»
Мой пароль — «<a10>8»
mongodb+srv://app:«p%40<a10>»@cluster0.example.net/db
redis://:«<a20>»@cache:6379/0
amqps://svc:«lighthouse»@mq.internal/vhost
https://«<h40>»@git.example.com/team/repo.git
jdbc:sqlserver://db;user=sa;password=«<p14>»;encrypt=true
jdbc:oracle:thin:scott/«<a12>»@db:1521/orcl
app:«<a14>»@tcp(db:3306)/shop
host=db user=app password=«<a12>» sslmode=require
Driver={ODBC};Uid=sa;Pwd={«<a6>;<a6>»};
Endpoint=sb://x.example.net/;SharedAccessKeyName=root;SharedAccessKey=«<b43>=»
https://b.example.com/a.png?X-Amz-Expires=60&X-Amz-Signature=«<h64>»
https://a.example.net/c?sv=2024-01-01&sp=r&sig=«<a43>»%3D
https://app.example.com/cb#access_token=«<u40>»&token_type=bearer
https://app.example.com/reset?token=«<h40>»
Authorization: Token «<h40>»
Proxy-Authorization: Basic «{basic}»
Authorization: SSWS «<u42>»
Ocp-Apim-Subscription-Key: «<h32>»
PRIVATE-TOKEN: «<a20>»
Cookie: theme=dark; PHPSESSID=«<l26>»
Set-Cookie: connect.sid=«s%3A<a32>»; Path=/; HttpOnly
curl --user admin:«<a12>» https://example.com
mysqldump -uroot -p«<a12>» shop
sshpass -p '«<s12>»' ssh deploy@host
docker login -u ci -p «<a20>» registry.example.com
redis-cli -h cache -a «<a20>» ping
sqlcmd -S db -U sa -P '«<p14>»'
ldapsearch -x -D cn=admin -w «<a12>» -b dc=example
openssl pkcs12 -export -passout pass:«<a12>»
keytool -list -storepass «<a12>»
az login --service-principal -u <uuid> -p «<u34>» --tenant <uuid>
aws configure set aws_secret_access_key «<b40>»
kubectl create secret generic db --from-literal=password=«<a12>»
gh secret set DEPLOY_KEY --body "«<a32>»"
echo "deploy:«<a12>»" | chpasswd
htpasswd -b .htpasswd ann «<a12>»
net user ann «<a10>1!» /add
smbclient //files/share -U ann%«<a12>»
unzip -P «<a12>» backup.zip
ngrok config add-authtoken «<a27>_<a21>»
requirepass «<a24>»
machine api.example.com login ann password «<a16>»
//registry.example.com/:_authToken=«<uuid>»
{"auths":{"registry.example.com":{"auth":"«{basic}»"}}}
client-key-data: «<b120>»
[Interface]\nPrivateKey = «<b43>=»
network={\n ssid="home"\n psk="«rainy tuesday»"\n}
otpauth://totp/Shop:ann?secret=«<B32>»&issuer=Shop
mnemonic: «ripple canyon oyster velvet manual border lunar fabric orbit pepper timber zone»
`;

const negatives = String.raw`
{"prompt_tokens":812,"completion_tokens":64,"total_tokens":876}
{"cache_read_input_tokens":20480,"max_output_tokens":4096}
token_count=1532 token_limit=128000
Tokens: 1,204 in, 388 out
{"token":"Hello","logprob":-0.31}
{"token":"information","logprob":-2.5}
{"token":" the","logprob":-1.2,"bytes":[32,116,104,101]}
{"id":15339,"token":"hello","special":false}
{"eos_token":"</s>","pad_token":"<pad>"}
SyntaxError: Unexpected token: punc
Unexpected token '<' at position 0
Invalid token: expired
Error refreshing token: connection refused
{"token_type":"Bearer","expires_in":3600}
{"token":"USDC","amount":"25.00"}
{"tokenAddress":"0x<h40>"}
{"nextPageToken":"<u60>"}
{"NextToken":"<b80>"}
{"continuation_token":"<a48>"}
?cursor=<u44>&limit=50
{"end_cursor":"<b30>==","has_next_page":true}
{"ClientRequestToken":"<uuid>"}
Idempotency-Key: <uuid>
traceparent: 00-<h32>-<h16>-01
x-request-id: req_<a24>
{"id":"chatcmpl-<a29>","system_fingerprint":"fp_<h10>"}
{"tool_use_id":"toolu_01<a22>"}
customer cus_<a14> paid with pm_<a24>
commit <h40> (HEAD -> main)
image: shop@sha256:<h64>
"integrity": "sha512-<b86>=="
ETag: "<h32>"
Content-MD5: <b22>==
ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI<b43> ann@laptop
PublicKey = <b43>=
{"public_key":"<h64>"}
Key fingerprint is SHA256:<b43>
STRIPE_PUBLISHABLE_KEY=pk_live_<a40>
{"kty":"RSA","kid":"<u27>","n":"<u200>","e":"AQAB"}
data:image/png;base64,iVBORw0KGgo<b400>
{"password":{"type":"string","minLength":8}}
{"required":["username","password"]}
{"name":"api_key","in":"header","type":"apiKey"}
{"api_key":"string","limit":"integer"}
password: z.string().min(8)
password: string;
token: str
token: Optional[str] = None
def login(username: str, password: str) -> Token:
password VARCHAR(255) NOT NULL,
password = models.CharField(max_length=128)
token: Token,
api_key="YOUR_API_KEY"
API_KEY=<your-api-key>
password: "{{ vault_db_password }}"
token: DOLLAR{{ secrets.GITHUB_TOKEN }}
PASSWORD=$DB_PASSWORD
set TOKEN=%API_TOKEN%
password=********
OPENAI_API_KEY=sk-...
SECRET_KEY=
{"password":null,"token":""}
Authorization: Bearer $TOKEN
Authorization: Bearer <token>
postgres://user:<password>@host/db
const token = await getToken();
const token = response.data.token;
token = tokens[index]
token = lexer.next
self.token = token
connect(user=user, password=password)
{ token: accessToken, user }
api_key = os.environ["OPENAI_API_KEY"]
password = getpass.getpass("Password: ")
if (password === confirmPassword) submit();
password = var.db_password
fetch(url, { credentials: "include" })
{"credentials":"same-origin"}
auth: required
{"auth":"oauth2"}
secretName: shop-tls
secretKeyRef:\n  name: db\n  key: password
password_file: /run/secrets/db
private_key_path = "~/.ssh/id_ed25519"
token_url: https://example.com/oauth/token
secret_arn = "arn:aws:secretsmanager:eu-west-1:<d12>:secret:db-<a6>"
kms_key_id = "<uuid>"
permissions:\n  id-token: write
password_min_length = 12
PasswordAuthentication no
{"passwordChangedAt":"2026-03-01T10:00:00Z"}
{"has_password":true}
{"key":"PROJ-1423","summary":"Fix login"}
{"Key":"exports/2026/<uuid>.csv"}
cache_key=<h32>
partition_key: customer#<d8>
sort_key = "created_at"
The password is incorrect.
Your password must be at least 12 characters long.
The token is valid for 3600 seconds.
Use OAuth2 as the authentication method.
Use base64 as the key encoding.
Use 1Password as the password manager.
Use user_id as the key.
Use it as the password.
The secret is to let the dough rest overnight.
La contraseña es obligatoria.
Le mot de passe est trop court.
Das Passwort ist abgelaufen.
A senha é inválida.
Forgot your password? Reset it here.
{"password":"Password is required"}
<label for="password">Password</label>
<input type="password" name="password" placeholder="Enter password">
| Parameter | Description |\n|---|---|\n| api_key | The key for the account |
| model | tokens |\n|---|---|\n| small | 1200 |
Access denied for user 'app'@'db' (using password: YES)
Failed password for root from 10.0.0.4 port 22 ssh2
tests/test_auth.py::test_password_reset PASSED
--- PASS: TestToken (0.01s)
PWD=/home/ann/shop
docker run -p 8080:80 -u 1000:1000 shop
mkdir -p build/out && ssh -p 2222 deploy@host
mysql -u root -p shop
docker login --password-stdin -u ci
git clone git@github.com:team/shop.git
https://example.com:8443/users/@ann
https://docs.example.com/document/d/<u44>/edit
https://youtu.be/<u11>?si=<u16>
Cookie: theme=dark; lang=en
ObjectId("<h24>")
UUID("<uuid>")
new PublicKey("<a44>")
Commit("<h40>")
client.get("<a32>")
Document("<a20>")
new HttpClient("https://api.example.com/v2")
BlobClient("reports2026archive")
Client("AC<h32>")
saved as Report_<h32>
see Invoice_<d20>
class Button_root__<a5> is unused
ChIJ<u23> is the place id
Screenshot_20260301_101500_Chrome
GetUserAccountDetails_WhenTokenIsExpired_Returns401
TraceId_<a32>
price_1<a23> renews monthly
order 4111 shipped to ann@example.com
`;

/** Returns one template for each line of `table`. `DOLLAR` stands for a `$` that would start an interpolation. */
const parseTemplates = (table: string) =>
  table
    .trim()
    .split("\n")
    .map((row) => row.replaceAll("\\n", "\n").replaceAll("\\t", "\t").replace("DOLLAR", "$"));

export const operations = createCorpus({
  positives: parseTemplates(positives),
  negatives: parseTemplates(negatives),
});
