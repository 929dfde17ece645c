// Times one masker in a new process, without warm-up, and prints the milliseconds of each phase as JSON.
import { loadMessages } from "./traffic-messages.mjs";

const COLD_LENGTH = 2e6;
const LOADERS = {
  async spanward() {
    const { createMasker } = await import("spanward/mask");
    return () => createMasker().text;
  },
  langsmith: async () => (await import("langsmith/anonymizer")).createSecretAnonymizer,
};

const [firstMessage, ...messages] = loadMessages();
const times = [performance.now()];
const createMask = await LOADERS[process.argv[2]]();
times.push(performance.now());
const mask = createMask();
times.push(performance.now());
mask(firstMessage);
times.push(performance.now());
for (let index = 0, length = firstMessage.length; length < COLD_LENGTH; length += messages[index++].length)
  mask(messages[index]);
times.push(performance.now());
const [load, create, firstCall, remainder] = times.slice(1).map((time, index) => time - times[index]);
console.log(JSON.stringify({ load, create, firstCall, cold: firstCall + remainder }));
