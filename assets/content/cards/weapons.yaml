# Arm the balls, give them something to hit, and be paid by the blow.
cards:
  - id: bowling-ball
    name: Bowling Ball
    emoji: 🎳
    kind: ball
    archetype: weapons
    rarity: common
    cost: 1
    stats: { size: 13 }
    rules:
      - when: floor
        do: [chips: 3 + 4 * level]
      - when: hurt
        do: [chips: 4 + 6 * level]

  - id: ninja
    name: Ninja
    emoji: 🥷
    kind: ball
    archetype: weapons
    rarity: common
    cost: 1
    weapon: dagger
    rules:
      - when: wall
        do: [chips: level]
      - when: hit
        do: [chips: 2 + 4 * level]

  - id: cowboy
    name: Cowboy
    emoji: 🤠
    kind: ball
    archetype: weapons
    rarity: uncommon
    cost: 2
    weapon: gun
    rules:
      - when: wall
        do: [chips: 1 + level]
      - when: hit
        do: [mult: 0.05 + 0.1 * level]

  - id: sword-champion
    name: Champion
    emoji: 😤
    kind: ball
    archetype: weapons
    rarity: rare
    cost: 2
    weapon: sword
    rules:
      - when: wall
        do: [chips: 2 * level]
      - when: hit
        if: { nth: 2, cooldown: 2 }
        do: [xmult: 1.1 + 0.07 * level]

  - id: trident
    name: Trident
    emoji: 🔱
    kind: item
    archetype: weapons
    rarity: common
    cost: 1
    weapon: trident
    rules:
      - when: hit
        do: [chips: 4 + 8 * level]

  - id: boomerang
    name: Boomerang
    emoji: 🪃
    kind: item
    archetype: weapons
    rarity: common
    cost: 1
    weapon: boomerang
    rules:
      - when: hit
        do: [mult: 0.05 + 0.1 * level]

  - id: longbow
    name: Longbow
    emoji: 🏹
    kind: item
    archetype: weapons
    rarity: uncommon
    cost: 1
    weapon: bow
    rules:
      - when: hit
        if: { cooldown: 0.3 }
        do: [chips: 12 + 20 * level]

  - id: storm-staff
    name: Storm Staff
    emoji: ⚡
    kind: item
    archetype: weapons
    rarity: uncommon
    cost: 1
    weapon: lightning
    rules:
      - when: hit
        do: [chips: 4 + 6 * level, mult: 0.06 + 0.1 * level]

  - id: whetstone
    name: Whetstone
    emoji: 🪨
    kind: item
    archetype: weapons
    rarity: uncommon
    cost: 0
    grants: { haste: { add: 0.25 } }
    rules:
      - when: hit
        do: [chips: 4 + 5 * level]

  - id: spikes
    name: Spikes
    emoji: 📍
    kind: improvement
    archetype: weapons
    rarity: common
    cost: 1
    tint: brown
    rules:
      - when: touch
        do: [damage: 5, chips: 4 + 6 * level, mult: 0.1 * level]

  - id: war-cry
    name: War Cry
    emoji: 📯
    kind: spell
    archetype: weapons
    rarity: uncommon
    cost: 1
    tint: red
    aura:
      rules:
        - when: hurt
          do: [mult: 0.35 * level]

  - id: practice-target
    name: Target
    emoji: 🎯
    kind: unit
    archetype: weapons
    rarity: common
    cost: 1
    moves: still
    stats: { size: 14, weight: 100 }
    rules:
      - when: hurt
        do: [chips: 10 + 20 * level]
      - when: bump
        do: [chips: 2 + 4 * level]

  - id: turret
    name: Turret
    emoji: 📡
    kind: unit
    archetype: weapons
    rarity: uncommon
    cost: 1
    moves: still
    stats: { weight: 100 }
    rules:
      - when: { every: 0.8 }
        do:
          - shoot: { name: bolt, tint: yellow, damage: 5, aim: target, speed: 420, bounces: 1 }
      - when: hit
        do: [chips: 12 + 18 * level]

  - id: space-invader
    name: Invader
    emoji: 👾
    kind: unit
    archetype: weapons
    rarity: rare
    cost: 2
    moves: hover
    stats: { size: 13, weight: 20, maxHealth: 30 }
    rules:
      - when: bump
        do: [{ damage: 10, to: self }]
      - when: death
        if: { cooldown: 2.5 }
        do: [xmult: 1.08 + 0.06 * level]
