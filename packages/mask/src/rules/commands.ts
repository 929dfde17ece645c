// Command lines that contain a password without a sensitive key name. Flags such as `--password` need no rule.
// Each rule has examples in `testing/examples/commands.ts`, under its `id`.
import { freezeTable } from "./freeze.ts";

/** Programs that take a password after a flag. */
export interface PasswordFlagRule {
  id: string;
  /** Case-sensitive. A program may occur in only one rule. */
  programs: readonly string[];
  /** Prefilter keywords, one of which starts each of `programs`. Default: `programs`. */
  keywords?: readonly string[];
  flags: readonly string[];
  /** If set, the flag's value is a user name, this character, and the password. */
  userSeparator?: string;
  /** Whether the value is joined to the flag, as in `-psecret`. Default: either form is accepted. */
  attached?: "always" | "never";
  /** An optional start of the value that is not part of the password. It is skipped for every program. */
  valuePrefix?: string;
}

export const PASSWORD_FLAG_RULES = freezeTable<PasswordFlagRule>([
  {
    id: "curl",
    programs: ["curl", "etcdctl"],
    flags: ["-u", "-U", "--user", "--proxy-user", "-su", "-sSu"],
    userSeparator: ":",
  },
  { id: "lftp", programs: ["lftp"], flags: ["-u"], userSeparator: "," },
  { id: "samba", programs: ["smbclient", "rpcclient"], flags: ["-U", "--user"], userSeparator: "%" },
  {
    id: "mysql",
    programs: ["mysql", "mysqldump", "mysqladmin", "mariadb", "mariadb-dump"],
    keywords: ["mysql", "mariadb"],
    flags: ["-p"],
    attached: "always",
  },
  { id: "7-zip", programs: ["7z"], keywords: ["7z "], flags: ["-p"], attached: "always" },
  {
    id: "psexec",
    programs: ["psexec", "psexec64", "PsExec", "PsExec64"],
    keywords: ["psexec"],
    flags: ["-p"],
  },
  { id: "sshpass", programs: ["sshpass"], flags: ["-p"] },
  // The subcommand of `docker`, `az`, `helm registry` and others.
  { id: "login-subcommand", programs: ["login"], flags: ["-p"] },
  {
    id: "mongodb",
    programs: ["mongo", "mongosh", "mongodump", "mongorestore"],
    keywords: ["mongo"],
    flags: ["-p"],
  },
  { id: "cassandra", programs: ["cqlsh"], flags: ["-p"] },
  { id: "neo4j", programs: ["cypher-shell"], flags: ["-p"] },
  { id: "rabbitmqadmin", programs: ["rabbitmqadmin"], flags: ["-p"] },
  { id: "twine", programs: ["twine"], flags: ["-p"] },
  { id: "macos-keychain", programs: ["unlock-keychain", "create-keychain"], flags: ["-p"] },
  { id: "sqlcmd", programs: ["sqlcmd"], flags: ["-P"] },
  { id: "mosquitto", programs: ["mosquitto_pub", "mosquitto_sub"], keywords: ["mosquitto_"], flags: ["-P"] },
  { id: "ipmitool", programs: ["ipmitool"], flags: ["-P"] },
  { id: "unzip", programs: ["unzip"], flags: ["-P"] },
  { id: "redis", programs: ["redis-cli", "valkey-cli"], flags: ["-a"] },
  {
    id: "openldap",
    programs: ["ldapsearch", "ldapadd", "ldapmodify", "ldapwhoami"],
    keywords: ["ldap"],
    flags: ["-w"],
  },
  {
    id: "net-snmp",
    programs: ["snmpwalk", "snmpget", "snmpset", "snmpbulkwalk"],
    keywords: ["snmp"],
    flags: ["-c", "-A", "-X"],
  },
  { id: "ssh-keygen", programs: ["ssh-keygen"], flags: ["-N", "-P"] },
  {
    id: "openssl",
    programs: ["openssl"],
    flags: ["-k", "-pass", "-passin", "-passout"],
    attached: "never",
    valuePrefix: "pass:",
  },
]);

/** Commands and directives that take a password at a fixed position. */
export interface PositionalPasswordRule {
  id: string;
  /** The text directly before the arguments, in lower case. */
  keywords: readonly string[];
  /** Which ends of a keyword must be at a word boundary. */
  boundary: "start" | "end" | "both" | "neither";
  /** The arguments after the keyword. */
  syntax: "<password>" | "<account> <password>";
  /** For `<password>`: a flag that may precede the password, in lower case. */
  optionalFlag?: string;
}

export const POSITIONAL_PASSWORD_RULES = freezeTable<PositionalPasswordRule>([
  {
    id: "powershell-secure-string",
    keywords: ["-securestring"],
    boundary: "end",
    syntax: "<password>",
    optionalFlag: "-string",
  },
  {
    id: "snmp-community",
    keywords: ["server community", "rocommunity", "rwcommunity"],
    boundary: "end",
    syntax: "<password>",
  },
  { id: "windows-net-user", keywords: ["net user"], boundary: "both", syntax: "<account> <password>" },
  {
    id: "rabbitmqctl",
    keywords: ["add_user", "change_password"],
    boundary: "both",
    syntax: "<account> <password>",
  },
  { id: "windows-net-use", keywords: ["/user:"], boundary: "neither", syntax: "<account> <password>" },
]);

/** Commands that read a secret from standard input, as in `echo … | command`. */
interface StdinSecretRule {
  id: string;
  /** Matches anywhere in the command after the pipe. */
  command: RegExp;
}

export const STDIN_SECRET_RULES = freezeTable<StdinSecretRule>([
  { id: "password-stdin-flag", command: /password-stdin/ },
  { id: "passwd", command: /chpasswd|passwd --stdin/ },
  { id: "with-token-flag", command: /with-token|with-api-key/ },
  { id: "sudo", command: /sudo -S/ },
  { id: "secret-subcommand", command: /\bsecrets? (?:put|set|create)/ },
]);
