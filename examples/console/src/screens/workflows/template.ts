/** The smallest workflow worth having. */
export function template(name: string, title: string): string {
  return `name: ${JSON.stringify(name)}
title: ${JSON.stringify(title)}
initial: open
review: manual_review

states:
  open:
    label: { en: Being looked into, zh: 处理中 }
    entry:
      - { action: assign, team: support }
      - { action: notify_staff }
    timeout: { after: 2d, trigger: stalled }
  manual_review:
    label: { en: Waiting for a manual review, zh: 等待人工复核 }
    entry:
      - { action: notify_staff }
  closed:
    label: { en: Closed, zh: 已结束 }
    final: true

transitions:
  - trigger: stalled
    from: open
    to: manual_review
  - trigger: close
    from: [open, manual_review]
    to: closed
    by: [staff]
    label: { en: Close, zh: 结束工单 }

layout:
  open: [0, 0]
  manual_review: [300, 120]
  closed: [0, 240]
`;
}
