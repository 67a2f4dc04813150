# More balls, and cards that count them.
cards:
  - id: football
    name: Football
    emoji: ⚽
    kind: ball
    archetype: crowds
    rarity: common
    cost: 1
    rules:
      - when: wall
        do: [chips: 1 + level]
      - when: bump
        do: [chips: 1 + 3 * level]

  - id: marble
    name: Marble
    emoji: 🔵
    kind: ball
    archetype: crowds
    rarity: common
    cost: 0
    stats: { size: 6 }
    rules:
      - when: wall
        do: [chips: level]

  - id: mother-duck
    name: Mother Duck
    emoji: 🦆
    kind: ball
    archetype: crowds
    rarity: uncommon
    cost: 2
    rules:
      - when: wall
        do: [chips: 1 + 3 * level]
      - when: { every: 4 }
        do: [summon: { unit: duckling }]

  - id: crumbly-cookie
    name: Cookie
    emoji: 🍪
    kind: ball
    archetype: crowds
    rarity: uncommon
    cost: 2
    rules:
      - when: wall
        do: [chips: 1 + 2 * level]
      - when: floor
        if: { test: size > 8, cooldown: 6 }
        do: [split: { health: 200 }]

  - id: globe
    name: Globe
    emoji: 🌍
    kind: ball
    archetype: crowds
    rarity: rare
    cost: 2
    stats: { size: 14 }
    rules:
      - when: wall
        do: [chips: 2 * level]
      - when: { every: 8 }
        do: [xmult: 1 + (0.03 + 0.03 * level) * bouncing_balls]

  - id: handshake
    name: Handshake
    emoji: 🤝
    kind: item
    archetype: crowds
    rarity: common
    cost: 1
    rules:
      - when: bump
        do: [mult: 0.08 + 0.1 * level]

  - id: party-hat
    name: Party Hat
    emoji: 🎉
    kind: item
    archetype: crowds
    rarity: common
    cost: 1
    rules:
      - when: { every: 2 }
        do: [chips: (5 + 8 * level) * bouncing_balls]

  - id: hatchery
    name: Hatchery
    emoji: 🐣
    kind: spell
    archetype: crowds
    rarity: common
    cost: 1
    rules:
      - when: start
        do: [summon: { unit: duckling, count: 1 + level }]

  - id: parade
    name: Parade
    emoji: 🎺
    kind: spell
    archetype: crowds
    rarity: uncommon
    cost: 2
    tint: red
    rules:
      - when: { every: 3 }
        do: [mult: (0.15 + 0.25 * level) * bouncing_balls]

  - id: mosh-pit
    name: Mosh Pit
    emoji: 🤘
    kind: spell
    archetype: crowds
    rarity: uncommon
    cost: 1
    aura:
      rules:
        - when: bump
          do: [chips: 1 + 4 * level]

  - id: dance-floor
    name: Dance Floor
    emoji: 🕺
    kind: spell
    archetype: crowds
    rarity: common
    cost: 1
    radius: 30
    tint: blue
    rules:
      - when: enter
        do: [chips: 3 + 12 * level]

  - id: bumper
    name: Bumper
    emoji: 🍄
    kind: unit
    archetype: crowds
    rarity: common
    cost: 1
    moves: still
    stats: { size: 14, weight: 100 }
    rules:
      - when: bump
        do: [chips: 3 + 5 * level, impulse: { speed: 120 }]

  - id: nest
    name: Nest
    emoji: 🪺
    kind: unit
    archetype: crowds
    rarity: uncommon
    cost: 2
    moves: still
    stats: { size: 12, weight: 100 }
    rules:
      - when: bump
        if: { nth: 4 }
        do: [summon: { unit: duckling, seconds: 8 }, mult: 0.05 + 0.25 * level]

  - id: big-top
    name: Big Top
    emoji: 🎪
    kind: chamber
    archetype: crowds
    rarity: rare
    cost: 2
    chamber: { sides: 5, spin: 0.12, gate: 40 }
    tint: purple
    rules:
      - when: touch
        if: { nth: 20, cooldown: 2 }
        do: [xmult: 1.08 + 0.05 * level]

  - id: calendar
    name: Calendar
    emoji: 📅
    kind: item
    archetype: crowds
    rarity: common
    cost: 1
    rules:
      - when: floor
        do: [chips: (1 + 2 * level) * round]

units:
  - id: duckling
    name: Duckling
    emoji: 🐤
    stats: { size: 6, maxHealth: 40 }
    rules:
      - when: floor
        do: [chips: 4]
