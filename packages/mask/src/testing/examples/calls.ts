import type { ExamplesByRuleId } from "./examples.ts";

/** Examples for `rules/calls.ts`. */
export const CALL_EXAMPLES: ExamplesByRuleId = {
  "dotnet-credential": {
    positive: ['new NetworkCredential(user, "«plainword»")'],
    negative: ['new NetworkCredential("deploy", input)'],
  },
  "http-authentication": {
    positive: ['req.SetBasicAuth("deploy", "«plainword»")'],
    negative: ['HTTPBasicAuth("user", "pass")'],
  },
  "java-credential": {
    positive: ['Credentials.basic("deploy", "«plainword»")'],
    negative: ['Credentials.basic("deploy", input)'],
  },
  login: {
    positive: ['ftp.login("ann", "«<L4><d2><a6>»")', "login: ann / «<L4><d2><a6>»", "vault login «<a32>»"],
    negative: ['ftp.login("anonymous1")', "vault login failed"],
  },
  "login-phrase": {
    positive: ["Sign in as ann / «<L4><d2><a6>»."],
    negative: ["Sign in with Google / Apple."],
  },
  jdbc: {
    positive: ['DriverManager.getConnection(url, "app", "«<L4><d2><a6>»")'],
    negative: ['DriverManager.getConnection(url, "app", secret)'],
  },
  "database-connect": {
    positive: ['mysqli_connect("db", "app", "«<L4><d2><a6>»")'],
    negative: ['connect("db", "5432", "<L4><d2><a6>")'],
  },
  "php-pdo": {
    positive: ['new PDO("mysql:host=db", "app", "«<L4><d2><a6>»")'],
    negative: ['new PDO("mysql:host=db", "app", $secret)'],
  },
  jsonwebtoken: {
    positive: ['jwt.sign(claims, "«<L4><d2><a6>»")'],
    negative: ['jwt.sign({ sub: "<L4><d2><a6>" }, signer)'],
  },
  pyjwt: {
    positive: ['jwt.encode(claims, "«<L4><d2><a6>»")'],
    negative: ['jwt.encode(claims, getenv("SIGNER_2"))'],
  },
  hmac: {
    positive: ['createHmac("sha256", "«<L4><d2><a6>»")'],
    negative: ['hmac.new(key, "<L4><d2><a6>")'],
  },
  "model-clients": {
    positive: ['Mistral("«<a32>»")'],
    negative: ['Mistral("production-account-name")'],
  },
  "speech-clients": {
    positive: ['new Deepgram("«<a32>»")'],
    negative: ['new Deepgram("production-account-name")'],
  },
  "search-clients": {
    positive: ['Exa("«<a32>»")'],
    negative: ['Exa("production-account-name")'],
  },
  "mail-clients": {
    positive: ['new Resend("«<a32>»")'],
    negative: ['new Resend("production-account-name")'],
  },
  stripe: {
    positive: ['new Stripe("«<a32>»")'],
    negative: ['new Stripe("production-account-name")'],
  },
  twilio: {
    positive: ['twilio(accountSid, "«<h32>»")'],
    negative: ['Client("AC<h32>")'],
  },
  mixpanel: {
    positive: ['Mixpanel("«<a32>»")'],
    negative: ['Mixpanel("production-account-name")'],
  },
  "chat-bot": {
    positive: ['Bot("«<a32>»")'],
    negative: ['Bot("production-account-name")'],
  },
  pygithub: {
    positive: ['Github("«<a32>»")'],
    negative: ['Github("production-account-name")'],
  },
};
