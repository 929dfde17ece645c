agent: support
version: 1.0.0
purpose: Answers support tickets and refunds orders
never:
  - { actions: ["delete_*"], says: Deletes nothing }
risk: limited
valid_until: 2099-01-01T00:00:00Z
