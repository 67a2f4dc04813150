statuses:
  - id: poison
    name: Poison
    emoji: ☠️
    tint: green
    seconds: 2
    maxStacks: 20
    rules:
      - when: { every: 0.5 }
        do: [{ damage: stacks, to: self }]

  - id: bleed
    name: Bleed
    emoji: 🩸
    tint: red
    seconds: 4
    maxStacks: 20
    rules:
      - when: wall
        do: [{ damage: stacks, to: self }]

  - id: burn
    name: Burn
    emoji: 🔥
    tint: orange
    seconds: 6
    maxStacks: 20
    rules:
      - when: { every: 2 }
        do: [{ damage: stacks, to: self }]

  - id: slow
    name: Slow
    emoji: 🐌
    tint: blue
    seconds: 2
    grants: { pace: { times: 0.6 }, haste: { times: 0.75 } }

  - id: freeze
    name: Freeze
    emoji: 🧊
    tint: blue
    seconds: 1.2
    grants: { pace: { times: 0.05 }, haste: { times: 0 } }

  - id: stun
    name: Stun
    emoji: 💫
    tint: yellow
    seconds: 1
    grants: { haste: { times: 0 } }

  - id: disarm
    name: Disarm
    emoji: 🚫
    tint: purple
    seconds: 1
    grants: { disarmed: { add: 1 } }

  - id: shielded
    name: Shield
    emoji: 🛡️
    tint: white
    seconds: 1.5
    grants: { vulnerability: { times: 0 } }

  - id: thorns
    name: Thorns
    emoji: 🌿
    tint: green
    seconds: 4
    maxStacks: 4
    rules:
      - when: hurt
        do: [damage: 2 * stacks]

  - id: hasted
    name: Haste
    emoji: 💨
    tint: yellow
    seconds: 3
    grants: { haste: { times: 1.5 }, pace: { times: 1.15 } }

  - id: marked
    name: Mark
    emoji: 🎯
    tint: red
    seconds: 4
    grants: { vulnerability: { times: 1.5 } }

  - id: reeling
    name: Reeling
    emoji: 😵
    tint: yellow
    seconds: 0.8
    maxStacks: 99
    rules:
      - when: wall
        if: { once: true }
        do: [{ damage: 1 + stacks * 0.75, to: self }]
