# Every bounce pays. Line the walls, and put more walls in the way.
cards:
  - id: tennis-ball
    name: Tennis Ball
    emoji: 🎾
    kind: ball
    archetype: walls
    rarity: common
    cost: 1
    rules:
      - when: wall
        do: [chips: 1 + 2 * level]

  - id: basketball
    name: Basketball
    emoji: 🏀
    kind: ball
    archetype: walls
    rarity: common
    cost: 1
    stats: { size: 12 }
    rules:
      - when: floor
        do: [chips: 3 + 5 * level]

  - id: volleyball
    name: Volleyball
    emoji: 🏐
    kind: ball
    archetype: walls
    rarity: uncommon
    cost: 2
    rules:
      - when: wall
        do: [chips: 2 + level]
      - when: wall
        if: { nth: 8 }
        do: [mult: 0.25 + 0.25 * level]

  - id: disco-ball
    name: Disco Ball
    emoji: 🪩
    kind: ball
    archetype: walls
    rarity: rare
    cost: 2
    stats: { size: 12 }
    rules:
      - when: wall
        do: [chips: 2 * level]
      - when: wall
        if: { nth: 8, cooldown: 2 }
        do: [xmult: 1.08 + 0.06 * level]

  - id: brick
    name: Brick
    emoji: 🧱
    kind: improvement
    archetype: walls
    rarity: common
    cost: 1
    tint: orange
    rules:
      - when: touch
        do: [chips: 2 + 14 * level]

  - id: bell
    name: Bell
    emoji: 🔔
    kind: improvement
    archetype: walls
    rarity: common
    cost: 1
    tint: red
    rules:
      - when: touch
        do: [mult: 0.05 + 0.15 * level]

  - id: graffiti
    name: Graffiti
    emoji: 🎨
    kind: improvement
    archetype: walls
    rarity: uncommon
    cost: 1
    tint: blue
    stats: { coats: 0 }
    rules:
      - when: touch
        do: [change: { stat: coats, add: 2 * level }, chips: coats]

  - id: coin-slot
    name: Coin Slot
    emoji: 🪙
    kind: improvement
    archetype: walls
    rarity: uncommon
    cost: 1
    tint: yellow
    rules:
      - when: touch
        if: { nth: 4, cooldown: 4 }
        do: [gold: level, chips: 100 * level]

  - id: prism
    name: Prism
    emoji: 💎
    kind: improvement
    archetype: walls
    rarity: rare
    cost: 2
    tint: purple
    rules:
      - when: touch
        if: { nth: 2, cooldown: 1.5 }
        do: [xmult: 1.08 + 0.06 * level]

  - id: sneakers
    name: Sneakers
    emoji: 👟
    kind: item
    archetype: walls
    rarity: common
    cost: 1
    rules:
      - when: wall
        do: [chips: 2 + 2 * level]

  - id: grappling-hook
    name: Grappling Hook
    emoji: 🪝
    kind: item
    archetype: walls
    rarity: uncommon
    cost: 1
    rules:
      - when: wall
        if: { nth: 6 }
        do: [mult: 0.2 + 0.2 * level]

  - id: echo
    name: Echo
    emoji: 📣
    kind: spell
    archetype: walls
    rarity: uncommon
    cost: 2
    aura:
      rules:
        - when: wall
          do: [chips: 2 + 3 * level]

  - id: honeycomb
    name: Honeycomb
    emoji: 🍯
    kind: chamber
    archetype: walls
    rarity: common
    cost: 2
    chamber: { sides: 6, spin: 0.15, gate: 34 }
    rules:
      - when: touch
        do: [chips: level]

  - id: drum
    name: Drum
    emoji: 🥁
    kind: chamber
    archetype: walls
    rarity: uncommon
    cost: 2
    chamber: { sides: 8, spin: -0.2 }
    tint: red
    rules:
      - when: touch
        if: { nth: 12 }
        do: [mult: 0.1 + 0.15 * level]

  - id: rugby-ball
    name: Rugby Ball
    emoji: 🏉
    kind: ball
    archetype: walls
    rarity: uncommon
    cost: 1
    rules:
      - when: wall
        if: { chance: 0.25 }
        do: [chips: 6 + 10 * level]

  - id: raffle-ticket
    name: Raffle Ticket
    emoji: 🎟️
    kind: improvement
    archetype: walls
    rarity: common
    cost: 1
    tint: red
    rules:
      - when: touch
        if: { chance: 0.2 }
        do: [mult: 0.2 + 0.8 * level]
