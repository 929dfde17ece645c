mandate: mandate.yaml
passport: passport.yaml
at: 2027-03-01T09:00:00Z
tenant: acme
context: { tier: standard, ticket_email: customer@example.com }

cases:
  - name: refunds up to 50 EUR run
    steps:
      - { action: refund, args: { amount: 19.99, currency: EUR, customer_id: c1, order_id: o1 }, expect: allow }
      - { action: refund, args: { amount: "50.00", currency: EUR, customer_id: c1, order_id: o2 }, expect: allow }

  - name: above 50 EUR, finance approves
    steps:
      - action: refund
        args: { amount: 50.01, currency: EUR, customer_id: c1, order_id: o1 }
        expect: await_human
      - approve: ed25519:2238f4eef60ce577ee4906ee7b975490531bfc7fde0b5fcc5d861dac1755982a
        expect: { decision: await_human, code: APPROVER_NOT_IN_GROUP }
      - { approve: finance, after: 10m, expect: { decision: allow, code: APPROVED } }

  - name: above 1,000 EUR, two people approve
    steps:
      - action: refund
        args: { amount: 1000.01, currency: EUR, customer_id: c1, order_id: o1 }
        expect: await_human
      - approve: &first_approver ed25519:80a56caecf6e1a845e933902f160a440ffa6007e50b050ce991b63acc9e77d71
        expect: await_human
      - { approve: *first_approver, expect: { decision: await_human, code: ALREADY_APPROVED } }
      - { approve: finance, expect: allow }

  - name: one rejection ends a request
    steps:
      - { action: refund, args: { amount: 2000, currency: EUR, customer_id: c1, order_id: o1 }, expect: await_human }
      - { approve: finance, expect: await_human }
      - { reject: finance, expect: { decision: deny, code: APPROVAL_REJECTED } }

  - name: USD counts at the fixed rate, rounded up, and other currencies are denied
    steps:
      - { action: refund, args: { amount: 54.34, currency: USD, customer_id: c1, order_id: o1 }, expect: allow }
      - { action: refund, args: { amount: 54.35, currency: USD, customer_id: c1, order_id: o2 }, expect: await_human }
      - { action: refund, args: { amount: 5, currency: GBP, customer_id: c1, order_id: o3 }, expect: deny }
      - { action: refund, args: { amount: 5.001, currency: EUR, customer_id: c1, order_id: o4 }, expect: deny }

  - name: three refunds per customer in any 24 hours
    steps:
      - action: refund
        args: &small_refund { amount: 5, currency: EUR, customer_id: c1, order_id: o1 }
        repeat: 3
        expect: allow
      - { action: refund, args: *small_refund, after: 23h, expect: { decision: deny, code: LIMIT_EXCEEDED } }
      - { action: refund, args: { <<: *small_refund, customer_id: c2 }, expect: allow }
      - { action: refund, args: *small_refund, tenant: globex, expect: allow }
      - { action: refund, args: *small_refund, at: 2027-03-02T09:01:00Z, expect: allow }

  - name: e-mail goes only to the ticket's customer
    steps:
      - { action: send_email, args: { to: customer@example.com }, expect: allow }
      - action: send_email
        args: { to: stranger@example.com }
        expect: { decision: deny, code: CONDITION_NOT_MET, clause: own_customer }

  - name: files are read only under /srv/kb
    steps:
      - { action: read_file, args: { path: /srv/kb/returns.md }, expect: allow }
      - { action: read_file, args: { path: /srv/kb/../keys.pem }, expect: { decision: deny, clause: knowledge_base } }
      - { action: read_directory, args: { path: /srv/kb-private }, expect: deny }

  - name: a standard tenant refunds up to 5,000 EUR a day
    steps:
      - action: refund
        args: &large_refund { amount: 4000, currency: EUR, customer_id: c1, order_id: o1 }
        expect: await_human
      - { approve: [finance, finance], expect: allow }
      - { action: refund, args: *large_refund, expect: { decision: deny, code: LIMIT_EXCEEDED } }

  - name: an enterprise tenant has a higher budget
    context: { tier: enterprise }
    steps:
      - { action: refund, args: *large_refund, expect: await_human }
      - { approve: [finance, finance], expect: allow }
      - { action: refund, args: *large_refund, expect: await_human }
      - { approve: [finance, finance], expect: allow }
      - { action: refund, args: { <<: *large_refund, amount: 42000.01 }, expect: { decision: deny, code: LIMIT_EXCEEDED } }

  - name: any other tool is denied
    action: delete_customer
    expect: { decision: deny, code: ACTION_NOT_LISTED }
