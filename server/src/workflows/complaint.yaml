name: complaint
title: { en: Complaint, zh: 投诉 }
opens_when: >-
  The shopper complains, or reports that something went wrong with their order, payment, refund
  or delivery.
initial: received
review: manual_review

states:
  received:
    label: { en: Received, zh: 已收到 }
    timeout: { after: 10m, trigger: stalled }
  assigned:
    label: { en: Passed to our team, zh: 已转交客服团队 }
    entry:
      - { action: notify_staff }
    timeout: { after: 24h, trigger: escalate }
  escalated:
    label: { en: Passed to a supervisor, zh: 已上报主管 }
    entry:
      - { action: assign, team: supervisor }
      - { action: notify_staff }
    timeout: { after: 48h, trigger: stalled }
  manual_review:
    label: { en: Waiting for a manual review, zh: 等待人工复核 }
    entry:
      - { action: assign, team: supervisor }
      - { action: notify_staff }
  resolved:
    label: { en: Marked as resolved, zh: 已处理 }
    timeout: { after: 2d, trigger: ask_shopper }
  follow_up:
    label: { en: "Is everything all right now?", zh: 问题是否已经解决？ }
    timeout: { after: 5d, trigger: close }
  closed:
    label: { en: Closed, zh: 已结束 }
    final: true

transitions:
  # Routing. The first rule that fits is taken.
  - trigger: opened
    from: received
    to: assigned
    when:
      - { condition: topic_is, topic: payment }
      - { condition: claim_at_least, claim: tier, value: 3 }
    after:
      - { action: assign, team: payments }
  - trigger: opened
    from: received
    to: assigned
    after:
      - { action: assign, team: support }
  # "I want to complain", and only then what about. A case that has found its team stays there.
  - trigger: clarified
    from: assigned
    to: assigned
    when:
      - { condition: team_is, team: support }
      - { condition: topic_is, topic: payment }
      - { condition: claim_at_least, claim: tier, value: 3 }
    after:
      - { action: assign, team: payments }

  - trigger: resolve
    from: [assigned, escalated, manual_review]
    to: resolved
    by: [staff]
    label: { en: Mark as resolved, zh: 标记为已处理 }
  - trigger: escalate
    from: assigned
    to: escalated
    by: [staff]
    label: { en: Pass to a supervisor, zh: 上报主管 }
  - trigger: stalled
    from: [received, escalated]
    to: manual_review

  # The shopper brings it up again.
  - trigger: repeated
    from: assigned
    to: escalated
    when:
      - { condition: repeats_at_least, count: 3 }
  - trigger: repeated
    from: [resolved, follow_up]
    to: escalated

  - trigger: ask_shopper
    from: resolved
    to: follow_up
  - trigger: confirm
    from: [resolved, follow_up]
    to: closed
    by: [shopper, model]
    label: { en: "Yes, it is solved", zh: 已经解决 }
  - trigger: reopen
    from: [resolved, follow_up]
    to: escalated
    by: [shopper, model, staff]
    label: { en: It is not solved, zh: 还没有解决 }
  - trigger: close
    from: "*"
    to: closed
    by: [staff]
    label: { en: Close the case, zh: 结束工单 }

layout:
  received: [0, 0]
  assigned: [0, 170]
  escalated: [320, 250]
  manual_review: [640, 170]
  resolved: [0, 420]
  follow_up: [320, 560]
  closed: [0, 700]
