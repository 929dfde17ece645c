// Does what Next.js and a serverless host do with the two files beside this one, which go into a
// Next.js app as they are.
// LANGFUSE_PUBLIC_KEY=… LANGFUSE_SECRET_KEY=… LANGFUSE_BASE_URL=… corepack pnpm start
import { POST } from "./app/api/chat/route.ts";
import { register } from "./instrumentation.ts";

register();
const body = "Why can't I reach postgres://app:tr0ub4dor@db.example.com/orders?";
await POST(new Request("http://localhost/api/chat", { method: "POST", body }));
process.exit(0);
