import { newOrderSchema } from "spanward/gate";
import { z } from "zod";
import { ServerError } from "../../errors.ts";
import { defineOperation } from "../operation.ts";
import * as field from "./fields.ts";

const orderIdSchema = z.strictObject({ id: field.text.describe("The order's id.") });

const orderSchema = z
  .object({
    id: z.string(),
    agent: z.string(),
    mandateId: z.string(),
    status: z.enum(["open", "closed", "stopped", "expired"]),
    createdAt: field.timestamp,
    validUntil: field.timestamp.optional(),
    actions: z.array(z.string()).optional(),
    systems: z.array(z.string()).optional(),
    limits: z.array(z.object({ meter: z.string(), max: z.int() })),
    spent: z.record(z.string(), z.number()).describe("By meter."),
  })
  .meta({ title: "Order" });

export const orderOperations = [
  defineOperation({
    name: "create_order",
    title: "Create an order",
    description:
      "Opens one job under the mandate. An order can narrow the mandate's actions, systems, limits and time, and never widen them. Give its id as `order` with each call of the job.",
    method: "POST",
    path: "/v1/orders",
    effect: "additive",
    input: newOrderSchema.extend({ tenant: field.tenant }),
    output: orderSchema,
    run: (input, { gate }) => gate.orders.create(input),
  }),

  defineOperation({
    name: "get_order",
    title: "Read an order",
    description: "Returns an order's status, its limits and what it has spent.",
    method: "GET",
    path: "/v1/orders/{id}",
    effect: "read",
    input: orderIdSchema,
    output: orderSchema,
    async run({ id }, { gate }) {
      const found = await gate.orders.get(id);
      if (!found) throw new ServerError("ORDER_UNKNOWN", "There is no order with that id.");
      return found;
    },
  }),

  defineOperation({
    name: "close_order",
    title: "Close an order",
    description: "Closes an order permanently: every later call within it is denied.",
    method: "POST",
    path: "/v1/orders/{id}/close",
    effect: "destructive",
    idempotent: true,
    input: orderIdSchema,
    output: orderSchema,
    run: ({ id }, { gate }) => gate.orders.close(id),
  }),
];
