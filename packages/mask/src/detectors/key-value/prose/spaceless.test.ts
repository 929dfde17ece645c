import { expect, test } from "vitest";
import { createMasker } from "../../../index.ts";

const { text: mask } = createMasker({ env: false });
const PROSE = "为了安全，请定期修改设置，不要把信息告诉其他人。".repeat(12);

test.each([
  "密码是hunter22",
  "密码是「我爱北京天安门」",
  "请使用密码登录系统，内容为Zq8vLm2XwT4r",
  "密码是多少?\nhunter22\n",
  "密码为4821",
])("%j is masked the same when Chinese prose follows it", (text) => {
  expect(mask(`${text}。${PROSE}`)).toBe(`${mask(`${text}。`)}${PROSE}`);
});

test("a value is masked in Chinese prose, and prose that only mentions a password is kept", () => {
  expect(mask(`密码是hunter22。${PROSE}`)).toBe(`密码是[REDACTED:password]。${PROSE}`);
  expect(mask(`忘记了密码，${PROSE}`)).toBe(`忘记了密码，${PROSE}`);
});
