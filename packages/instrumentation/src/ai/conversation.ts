import type { ModelMessage } from "ai";

const getParts = ({ content }: ModelMessage) =>
  typeof content === "string" ? [{ type: "text", text: content } as const] : content;

/** Whether `messages` ends in an approval response, so that the current calls come from saved history. */
export function isResume(messages: ModelMessage[]): boolean {
  const lastMessage = messages.at(-1);
  return (
    lastMessage?.role === "tool" && lastMessage.content.some((part) => part.type === "tool-approval-response")
  );
}

/**
 * Identifies a position in a conversation by the user's text and the number of earlier results for `toolCallId`.
 * Both are stable across a pause and across conversion to UI messages.
 */
export function getConversationPosition(messages: ModelMessage[], toolCallId: string): string {
  const userTexts: string[] = [];
  let earlierCallCount = 0;
  for (const message of messages) {
    for (const part of getParts(message)) {
      if (part.type === "text" && message.role === "user") userTexts.push(part.text);
      else if (part.type === "tool-result" && part.toolCallId === toolCallId) earlierCallCount++;
    }
  }
  return `${earlierCallCount} ${userTexts.join("")}`;
}
