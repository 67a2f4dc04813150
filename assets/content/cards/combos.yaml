# Keep the hits coming, and cash in on the combo.
cards:
  - id: eight-ball
    name: Eight Ball
    emoji: 🎱
    kind: ball
    archetype: combos
    rarity: common
    cost: 1
    rules:
      - when: wall
        do: [chips: 1 + level]
      - when: bump
        if: { nth: 2 }
        do: [chips: level * tier, combo: 1]

  - id: yarn
    name: Yarn
    emoji: 🧶
    kind: ball
    archetype: combos
    rarity: common
    cost: 1
    rules:
      - when: floor
        do: [chips: 3 + 5 * level, combo: 1]

  - id: crystal-ball
    name: Crystal Ball
    emoji: 🔮
    kind: ball
    archetype: combos
    rarity: uncommon
    cost: 2
    rules:
      - when: wall
        do: [chips: 1 + level]
      - when: tier-up
        do: [mult: 0.4 + 0.6 * level]

  - id: sun
    name: Sun
    emoji: 🌞
    kind: ball
    archetype: combos
    rarity: rare
    cost: 2
    stats: { size: 14 }
    rules:
      - when: wall
        do: [chips: 2 * level]
      - when: tier-up
        do: [xmult: 1.06 + 0.04 * level]

  - id: chain
    name: Chain
    emoji: ⛓️
    kind: item
    archetype: combos
    rarity: common
    cost: 1
    rules:
      - when: wall
        do: [chips: (1 + level) * tier]

  - id: metronome
    name: Metronome
    emoji: 🎵
    kind: item
    archetype: combos
    rarity: common
    cost: 1
    rules:
      - when: { every: 1.25 }
        do: [combo: 1, mult: 0.1 + 0.2 * level]

  - id: piano
    name: Piano
    emoji: 🎹
    kind: improvement
    archetype: combos
    rarity: common
    cost: 1
    tint: green
    rules:
      - when: touch
        do: [combo: 2, chips: 2 + 13 * level]

  - id: service-bell
    name: Service Bell
    emoji: 🛎️
    kind: improvement
    archetype: combos
    rarity: uncommon
    cost: 1
    tint: red
    rules:
      - when: touch
        do: [mult: (0.03 + 0.03 * level) * tier]

  - id: fireworks
    name: Fireworks
    emoji: 🎆
    kind: spell
    archetype: combos
    rarity: common
    cost: 1
    tint: blue
    rules:
      - when: tier-up
        do: [chips: 30 + 40 * level]
      - when: combo-break
        do: [chips: 3 * level * combo]

  - id: crescendo
    name: Crescendo
    emoji: 📈
    kind: spell
    archetype: combos
    rarity: uncommon
    cost: 2
    tint: red
    rules:
      - when: { every: 2 }
        do: [mult: (0.1 + 0.12 * level) * tier]

  - id: finale
    name: Finale
    emoji: 🎭
    kind: spell
    archetype: combos
    rarity: rare
    cost: 2
    tint: purple
    rules:
      - when: round-end
        do: [xmult: 1 + (0.12 + 0.07 * level) * tier]

  - id: piggy-bank
    name: Piggy Bank
    emoji: 🐷
    kind: unit
    archetype: combos
    rarity: uncommon
    cost: 1
    moves: still
    stats: { size: 13, weight: 100 }
    rules:
      - when: bump
        if: { nth: 5, cooldown: 4 }
        do: [gold: 1]
      - when: bump
        do: [chips: level * (5 + gold / 3)]

  - id: clown
    name: Clown
    emoji: 🤡
    kind: unit
    archetype: combos
    rarity: common
    cost: 1
    moves: chase
    stats: { size: 11, weight: 5, cruise: 110 }
    rules:
      - when: bump
        do: [combo: 2, chips: 3 + 4 * level]

  - id: carousel
    name: Carousel
    emoji: 🎠
    kind: chamber
    archetype: combos
    rarity: uncommon
    cost: 2
    chamber: { sides: 7, spin: 0.2, gate: 30 }
    tint: green
    rules:
      - when: touch
        if: { nth: 4 }
        do: [combo: 1, chips: 1 + 3 * level]

  - id: saxophone
    name: Saxophone
    emoji: 🎷
    kind: item
    archetype: combos
    rarity: uncommon
    cost: 1
    rules:
      - when: nudge
        do: [combo: 10, mult: 0.6 + 0.8 * level]

  - id: hourglass
    name: Hourglass
    emoji: ⏳
    kind: spell
    archetype: combos
    rarity: uncommon
    cost: 1
    tint: red
    rules:
      - when: { every: 2 }
        do: [mult: (0.02 + 0.03 * level) * time]

  - id: penny-jar
    name: Penny Jar
    emoji: 🫙
    kind: item
    archetype: combos
    rarity: uncommon
    cost: 1
    rules:
      - when: start
        do: [mult: 1 + 2 * level + 0.2 * level * gold]
