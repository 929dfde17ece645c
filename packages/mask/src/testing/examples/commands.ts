import type { ExamplesByRuleId } from "./examples.ts";

/** Examples for `rules/commands.ts`. */
export const COMMAND_EXAMPLES: ExamplesByRuleId = {
  psexec: { positive: ["PsExec.exe -u deploy -p «<a10>» cmd"], negative: ["psexec -u deploy -s cmd"] },
  curl: {
    positive: [
      "curl --user ann:«<L4><d2><a6>» https://api.internal",
      "curl --user «<a32>»: https://api.internal",
      '["etcdctl", "--user", "root:«<L4><d2><a6>»"]',
    ],
    negative: ["curl --user-agent probe:v2 https://api.internal"],
  },
  lftp: {
    positive: ["lftp -u ann,«<L4><d2><a6>» files.internal"],
    negative: ["lftp -u ann files.internal"],
  },
  samba: {
    positive: ["smbclient //files/share -U ann%«Zq<d2><a8>»"],
    negative: ["smbclient //files/share -U ann"],
  },
  mysql: {
    positive: ["mysql -u root -p«<L4><d2><a6>» shop", "mariadb-dump -p«<L4><d2><a6>» shop"],
    negative: ["mysql -u root -p shop"],
  },
  "7-zip": {
    positive: ["7z x -p«<L4><d2><a6>» backup.7z"],
    negative: ["7z x -p backup.7z"],
  },
  sshpass: {
    positive: ["sshpass -p '«<L4><d2><a6>»' ssh host", "sshpass -v -P prompt -p pass:«marmalade» ssh host"],
    negative: ["sshpass -e ssh host"],
  },
  "login-subcommand": {
    positive: ["docker login -u ann -p «<L4><d2><a6>» registry.internal"],
    negative: ["docker login -u ann -p $REGISTRY_PASSWORD"],
  },
  mongodb: {
    positive: ["mongosh -u app -p «<L4><d2><a6>» shop"],
    negative: ["mongosh -u app -p --quiet"],
  },
  cassandra: {
    positive: ["cqlsh -u app -p «<L4><d2><a6>»"],
    negative: ["cqlsh -u app db.internal"],
  },
  neo4j: {
    positive: ["cypher-shell -u neo4j -p «<L4><d2><a6>»"],
    negative: ["cypher-shell -u neo4j -d movies"],
  },
  rabbitmqadmin: {
    positive: ["rabbitmqadmin -u app -p «<L4><d2><a6>» list queues"],
    negative: ["rabbitmqadmin -P 15672 list queues"],
  },
  twine: {
    positive: ["twine upload -u ann -p «<L4><d2><a6>» dist/app.whl"],
    negative: ["twine upload -r testpypi dist/app.whl"],
  },
  "macos-keychain": {
    positive: ["security unlock-keychain -p «<L4><d2><a6>» build.keychain"],
    negative: ["security unlock-keychain -u build.keychain"],
  },
  sqlcmd: {
    positive: ["sqlcmd -S db -U sa -P «<L4><d2><a6>»"],
    negative: ["sqlcmd -S db -p 1"],
  },
  mosquitto: {
    positive: ["mosquitto_pub -u ann -P «<L4><d2><a6>» -t news"],
    negative: ["mosquitto_pub -p 1883 -t news"],
  },
  ipmitool: {
    positive: ["ipmitool -U admin -P «<L4><d2><a6>» power status"],
    negative: ["ipmitool -p 623 power status"],
  },
  unzip: {
    positive: ["unzip -P «<L4><d2><a6>» backup.zip"],
    negative: ["unzip -p backup.zip"],
  },
  redis: {
    positive: ["redis-cli -h cache -a «<L4><d2><a6>» ping"],
    negative: ["redis-cli -h cache -p 6379 ping"],
  },
  openldap: {
    positive: ["ldapsearch -x -w «<L4><d2><a6>» -b dc=example"],
    negative: ["ldapsearch -x -W -b dc=example"],
  },
  "net-snmp": {
    positive: ["snmpwalk -v2c -c «<L4><d2><a6>» 10.0.0.7"],
    negative: ["snmpwalk -v3 -a SHA 10.0.0.7"],
  },
  "ssh-keygen": {
    positive: ["ssh-keygen -t ed25519 -N «<L4><d2><a6>»"],
    negative: ['ssh-keygen -t ed25519 -N ""'],
  },
  openssl: {
    positive: ["openssl pkcs12 -export -passout pass:«marmalade»", "openssl enc -aes256 -k «<L4><d2><a6>»"],
    negative: ["openssl req -new -keyout server.pem"],
  },
  "powershell-secure-string": {
    positive: ['ConvertTo-SecureString -String "«<L4><d2><a6>»" -AsPlainText'],
    negative: ["ConvertTo-SecureString $plainText -AsPlainText"],
  },
  "snmp-community": {
    positive: ["snmp-server community «<L4><d2><a6>» RO", "rocommunity «<L4><d2><a6>»"],
    negative: ["snmp-server community strings are deprecated"],
  },
  "windows-net-user": {
    positive: ["net user ann «<L4><d2><a6>» /add"],
    negative: ["net user ann /delete"],
  },
  rabbitmqctl: {
    positive: ["rabbitmqctl add_user ann «<L4><d2><a6>»"],
    negative: ["rabbitmqctl add_user ann $PASSWORD"],
  },
  "windows-net-use": {
    positive: ["net use Z: /user:ann «<L4><d2><a6>»"],
    negative: ["net use Z: /user:ann /persistent:yes"],
  },
  "password-stdin-flag": {
    positive: ["echo «<L4><d2><a6>» | docker login --password-stdin"],
    negative: ["echo <L4><d2><a6> | docker load"],
  },
  passwd: {
    positive: ["echo «<L4><d2><a6>» | passwd --stdin ann"],
    negative: ["echo <L4><d2><a6> | passwd --help"],
  },
  "with-token-flag": {
    positive: ["echo «<L4><d2><a6>» | gh auth login --with-token"],
    negative: ["echo <L4><d2><a6> | gh gist create"],
  },
  sudo: {
    positive: ["echo «<L4><d2><a6>» | sudo -S reboot"],
    negative: ["echo <L4><d2><a6> | sudo tee /etc/hostname"],
  },
  "secret-subcommand": {
    positive: ["echo «<L4><d2><a6>» | wrangler secret put STRIPE"],
    negative: ["echo <L4><d2><a6> | wrangler secret list"],
  },
};
