id: support-refunds
agent: support
valid_until: 2099-01-01T00:00:00Z
systems: [api.stripe.com, mail.example.com, files]

# Replace these public keys with your own, from `spanward keygen`.
operators:
  - &finance_1 ed25519:80a56caecf6e1a845e933902f160a440ffa6007e50b050ce991b63acc9e77d71
  - &finance_2 ed25519:b3cd2565b700e3f50498d575e99bd423a4882da43211fd3ae8e3f68dd3d18080
  - ed25519:2238f4eef60ce577ee4906ee7b975490531bfc7fde0b5fcc5d861dac1755982a # on call, not in finance
approvers:
  finance: [*finance_1, *finance_2]

meters:
  refund_eur: { currency: EUR }

actions:
  refund:
    system: api.stripe.com
    irreversible: true
    spends:
      refund_eur: { amount: /amount, currency: /currency, rates: { USD: "0.92" } }
      refunds: 1
    approval:
      - { when: "spends.refund_eur <= 50", count: 0 }
      - { when: "spends.refund_eur <= 1000", from: finance }
      - { from: finance, count: 2 }
    references: [/order_id]
  send_email:
    system: mail.example.com
    irreversible: false
    when:
      own_customer: args.to == context.ticket_email
  "read_*":
    system: files
    irreversible: false
    when:
      knowledge_base: isPathWithin(args.path, '/srv/kb')

limits:
  - { meter: refunds, max: 3, within: 24h, each: [tenant, /customer_id] }
  - { meter: refund_eur, max: 5000, per: day, each: tenant, when: "context.tier != 'enterprise'" }
  - { meter: refund_eur, max: 50000, per: day, each: tenant, when: "context.tier == 'enterprise'" }
