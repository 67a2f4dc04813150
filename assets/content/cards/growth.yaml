# Weak today, and stronger for every round that they are played in.
cards:
  - id: rolling-snowball
    name: Snowball
    emoji: ⛄
    kind: ball
    archetype: growth
    rarity: common
    cost: 1
    rules:
      - when: wall
        do: [chips: 1 + level + grown_by]
      - when: round-end
        do: [grow: 1]

  - id: conker
    name: Conker
    emoji: 🌰
    kind: ball
    archetype: growth
    rarity: common
    cost: 1
    rules:
      - when: floor
        do: [chips: 2 + 3 * level + grown_by]
      - when: floor
        if: { nth: 5 }
        do: [grow: level]

  - id: dragon-egg
    name: Dragon Egg
    emoji: 🥚
    kind: ball
    archetype: growth
    rarity: uncommon
    cost: 1
    rules:
      - when: wall
        do: [chips: 1 + level + grown_by]
      - when: bump
        if: { nth: 6 }
        do: [grow: 1]

  - id: old-oak
    name: Old Oak
    emoji: 🌳
    kind: ball
    archetype: growth
    rarity: rare
    cost: 2
    stats: { size: 14 }
    rules:
      - when: wall
        do: [chips: 2 * level]
      - when: start
        do: [xmult: 1.4 + 0.15 * grown_by]
      - when: round-end
        do: [grow: 1 + level]

  - id: seedling
    name: Seedling
    emoji: 🌱
    kind: spell
    archetype: growth
    rarity: common
    cost: 1
    tint: green
    rules:
      - when: start
        do: [mult: 1 + level + grown_by]
      - when: round-end
        do: [grow: 1 + level]

  - id: coral
    name: Coral
    emoji: 🪸
    kind: improvement
    archetype: growth
    rarity: common
    cost: 1
    tint: orange
    rules:
      - when: touch
        do: [chips: 7 * level + grown_by]
      - when: touch
        if: { nth: 2 }
        do: [grow: level]

  - id: bonsai
    name: Bonsai
    emoji: 🪴
    kind: improvement
    archetype: growth
    rarity: uncommon
    cost: 1
    tint: red
    rules:
      - when: touch
        do: [mult: 0.1 * level + 0.02 * grown_by]
      - when: touch
        if: { nth: 3 }
        do: [grow: 1]

  - id: aged-cheese
    name: Aged Cheese
    emoji: 🧀
    kind: item
    archetype: growth
    rarity: uncommon
    cost: 1
    rules:
      - when: start
        do: [xmult: 1.1 + 0.1 * level + 0.15 * grown_by]
      - when: round-end
        do: [grow: level]

  - id: diary
    name: Diary
    emoji: 📓
    kind: item
    archetype: growth
    rarity: common
    cost: 1
    rules:
      - when: { every: 4 }
        do: [mult: 0.3 * level + 0.05 * grown_by]
      - when: nudge
        do: [grow: 1]

  - id: barbell
    name: Barbell
    emoji: 🏋️
    kind: item
    archetype: growth
    rarity: uncommon
    cost: 1
    rules:
      - when: bump
        do: [chips: 4 * level + grown_by]
      - when: bump
        if: { nth: 5 }
        do: [grow: level]

  - id: oyster
    name: Oyster
    emoji: 🦪
    kind: unit
    archetype: growth
    rarity: uncommon
    cost: 1
    moves: still
    stats: { size: 13, weight: 100 }
    rules:
      - when: bump
        do: [chips: 4 * level + grown_by]
      - when: bump
        if: { nth: 6 }
        do: [grow: level]

  - id: trophy-shelf
    name: Trophy Shelf
    emoji: 🏆
    kind: spell
    archetype: growth
    rarity: rare
    cost: 2
    tint: purple
    rules:
      - when: start
        do: [xmult: 1.4 + (0.03 + 0.03 * level) * grown_by]
      - when: tier-up
        do: [grow: 1]

  - id: salt-cave
    name: Salt Cave
    emoji: 🧂
    kind: chamber
    archetype: growth
    rarity: uncommon
    cost: 2
    chamber: { sides: 5, spin: 0.15, gate: 36 }
    rules:
      - when: touch
        if: { nth: 4 }
        do: [chips: 3 * level + grown_by]
      - when: touch
        if: { nth: 25 }
        do: [grow: 1]
