# Cards that act on each other. Where each goes matters, and so does the order.
cards:
  - id: gossip
    name: Gossip
    emoji: 🗣️
    kind: ball
    archetype: links
    rarity: common
    cost: 1
    rules:
      - when: wall
        do: [chips: level + 1]
      - when: floor
        do: [chips: level * neighbour_count]

  - id: locomotive
    name: Locomotive
    emoji: 🚂
    kind: ball
    archetype: links
    rarity: common
    cost: 1
    rules:
      - when: wall
        do: [chips: level]
      - when: floor
        if: { test: cards_before < 2 }
        do: [chips: 3 + 5 * level]

  - id: hermit-crab
    name: Hermit Crab
    emoji: 🐚
    kind: ball
    archetype: links
    rarity: uncommon
    cost: 1
    rules:
      - when: wall
        do: [chips: level]
      - when: wall
        if: { test: neighbour_count < 1 }
        do: [chips: 2 + 2 * level]

  - id: twin
    name: Twin
    emoji: 👯
    kind: ball
    archetype: links
    rarity: uncommon
    cost: 1
    links: { to: previous, copies: true }
    rules:
      - when: floor
        do: [chips: 2]

  - id: photocopier
    name: Photocopier
    emoji: 🖨️
    kind: improvement
    archetype: links
    rarity: uncommon
    cost: 0
    tint: blue
    links: { to: previous, copies: true }

  - id: parrot
    name: Parrot
    emoji: 🦜
    kind: spell
    archetype: links
    rarity: uncommon
    cost: 0
    tint: green
    links: { to: previous, copies: true }

  - id: tracing-paper
    name: Tracing Paper
    emoji: 📄
    kind: item
    archetype: links
    rarity: uncommon
    cost: 0
    links: { to: previous, copies: true }

  - id: encore
    name: Encore
    emoji: 👏
    kind: item
    archetype: links
    rarity: common
    cost: 1
    links: { to: previous, repeats: 0.6 + 0.4 * level }

  - id: relay-baton
    name: Relay Baton
    emoji: 🥢
    kind: improvement
    archetype: links
    rarity: common
    cost: 1
    tint: orange
    links: { to: previous, repeats: 0.3 + 0.3 * level }
    rules:
      - when: touch
        do: [chips: 5 * level]

  - id: tutor
    name: Tutor
    emoji: 🎓
    kind: item
    archetype: links
    rarity: uncommon
    cost: 1
    links: { to: previous, levels: 2 + level }

  - id: amplifier
    name: Amplifier
    emoji: 🔊
    kind: spell
    archetype: links
    rarity: uncommon
    cost: 1
    tint: orange
    links: { to: neighbours, repeats: 0.3 + 0.2 * level }

  - id: scaffold
    name: Scaffold
    emoji: 🏗️
    kind: spell
    archetype: links
    rarity: common
    cost: 1
    tint: orange
    links: { to: neighbours, only: improvement, repeats: 0.5 + 0.5 * level }

  - id: jeweller
    name: Jeweller
    emoji: 💍
    kind: spell
    archetype: links
    rarity: uncommon
    cost: 1
    tint: blue
    links: { to: neighbours, only: item, levels: 1 + level }

  - id: coach
    name: Coach
    emoji: 📋
    kind: unit
    archetype: links
    rarity: common
    cost: 1
    links: { to: neighbours, only: ball, repeats: 0.2 + 0.2 * level }
    moves: still
    stats: { size: 13, weight: 100 }
    rules:
      - when: bump
        do: [chips: 2 + 2 * level]

  - id: ouija
    name: Spirit Board
    emoji: 👁️
    kind: improvement
    archetype: links
    rarity: uncommon
    cost: 1
    tint: purple
    links: { to: neighbours, only: spell, repeats: 0.5 + 0.5 * level }

  - id: conductor
    name: Conductor
    emoji: 🎼
    kind: spell
    archetype: links
    rarity: rare
    cost: 1
    tint: purple
    links: { to: neighbours, levels: level }

  - id: campfire
    name: Campfire
    emoji: 🏕️
    kind: spell
    archetype: links
    rarity: common
    cost: 1
    tint: red
    rules:
      - when: { every: 3 }
        do: [mult: (0.1 + 0.2 * level) * neighbour_count]

  - id: caboose
    name: Caboose
    emoji: 🚃
    kind: item
    archetype: links
    rarity: common
    cost: 1
    rules:
      - when: { every: 4 }
        do: [mult: (0.06 + 0.12 * level) * cards_before]

  - id: family-album
    name: Family Album
    emoji: 📔
    kind: item
    archetype: links
    rarity: uncommon
    cost: 1
    rules:
      - when: { every: 3 }
        do: [mult: (0.08 + 0.12 * level) * family_count]

  - id: beehive
    name: Beehive
    emoji: 🐝
    kind: unit
    archetype: links
    rarity: uncommon
    cost: 1
    moves: still
    stats: { size: 13, weight: 100 }
    rules:
      - when: bump
        do: [chips: level * (5 + 3 * neighbour_count)]

  - id: keystone
    name: Keystone
    emoji: 🗝️
    kind: spell
    archetype: links
    rarity: rare
    cost: 2
    tint: purple
    rules:
      - when: start
        do: [xmult: 1 + (0.15 + 0.1 * level) * neighbour_count]

  - id: roundabout
    name: Roundabout
    emoji: 🔄
    kind: chamber
    archetype: links
    rarity: uncommon
    cost: 2
    tint: blue
    chamber: { sides: 6, spin: -0.15, gate: 36 }
    links: { to: neighbours, only: ball, levels: level }
    rules:
      - when: touch
        if: { nth: 2 }
        do: [chips: level]
