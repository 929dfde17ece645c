// Logs, tables and prose in which most lines contain a keyword, so that a detector runs on each.
import { createSeededRandom } from "@spanward/mask/testing/random";

export function createLogInputs(length = 1e6): Record<string, string> {
  const { fill, pick } = createSeededRandom(7);
  function repeatLines(header: string, templates: string[], encode = (text: string) => text): string {
    let text = encode(header);
    while (text.length < length) text += encode(fill(pick(templates)));
    return Buffer.from(text).toString();
  }
  const secretManifest =
    "apiVersion: v1\nkind: Secret\nmetadata:\n  name: app-<d4>\ndata:\n  password: <a24>\n  username: <a8>\n---\n";
  return {
    "Chinese prose about passwords": repeatLines("", [
      "用户在第<d2>次登录时忘记了密码，请联系管理员重置密码。",
      "为了安全，请定期修改密码，不要把密钥告诉其他人。",
      "系统会在<d1>分钟后发送验证码，密码长度至少八位。\n",
    ]),
    "`kubectl` table": repeatLines("NAME                     TYPE      TOKEN        PASSWORD       AGE\n", [
      "default-token-<d5>      Opaque    <a10>   <a12>   <d2>d\n",
      "db-secret-<d9>      Opaque    <a10>   <a12>   <d2>d\n",
    ]),
    "`kubectl get secrets`": repeatLines(
      "NAME                  TYPE                                  DATA   AGE\n",
      [
        "default-token-<d5>   kubernetes.io/service-account-token   3      <d2>d\n",
        "db-password-<d7>   Opaque                                1      <d2>d\n",
      ],
    ),
    "Markdown table": repeatLines("| user | password | role |\n| --- | --- | --- |\n", [
      "| user<d5> | <a12> | admin |\n",
    ]),
    "Kubernetes Secrets": repeatLines("", [secretManifest]),
    "Percent-encoded Kubernetes Secrets": repeatLines("", [secretManifest], encodeURIComponent),
    "`sshd` log": repeatLines("", [
      "Jan  8 10:1<d1>:2<d1> web sshd[<d5>]: Failed password for root from 10.0.<d2>.<d2> port <d5> ssh2\n",
      "Jan  8 10:1<d1>:2<d1> web sshd[<d5>]: Failed password for invalid user admin from 10.1.<d2>.<d2> port <d5> ssh2\n",
      "Jan  8 10:1<d1>:2<d1> web sshd[<d5>]: pam_unix(sshd:auth): authentication failure; logname= uid=0 euid=0 tty=ssh\n",
    ]),
    "Access log with tokens": repeatLines("", [
      '10.0.<d2>.<d2> - - [08/Jan/2027:10:00:<d2> +0000] "GET /v1/items?page=<d2>&token=<a32> HTTP/1.1" 200 <d4>\n',
    ]),
  };
}
