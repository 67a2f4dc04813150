# Make them fast, and be paid by how fast they are.
cards:
  - id: baseball
    name: Baseball
    emoji: ⚾
    kind: ball
    archetype: speed
    rarity: common
    cost: 1
    stats: { size: 8, pace: 1.1 }
    rules:
      - when: wall
        do: [chips: speed / (120 / level)]

  - id: comet
    name: Comet
    emoji: ☄️
    kind: ball
    archetype: speed
    rarity: uncommon
    cost: 2
    stats: { pace: 1.3 }
    rules:
      - when: { every: 1 }
        do: [chips: speed / (60 / level)]
      - when: wall
        if: { test: speed > 450 }
        do: [mult: 0.05 + 0.05 * level]

  - id: wheel
    name: Wheel
    emoji: 🛞
    kind: ball
    archetype: speed
    rarity: common
    cost: 1
    rules:
      - when: floor
        do: [chips: 3 + 4 * level, change: { stat: pace, add: 0.04 }]

  - id: shooting-star
    name: Shooting Star
    emoji: 🌟
    kind: ball
    archetype: speed
    rarity: rare
    cost: 2
    stats: { size: 8, pace: 1.3 }
    rules:
      - when: wall
        do: [chips: 2 * level]
      - when: wall
        if: { test: speed > 450, cooldown: 2.5 }
        do: [xmult: 1.06 + 0.04 * level]

  - id: espresso
    name: Espresso
    emoji: ☕
    kind: item
    archetype: speed
    rarity: common
    cost: 1
    grants: { pace: { add: 0.1 } }
    rules:
      - when: wall
        do: [chips: speed / (150 / level)]

  - id: speedometer
    name: Speedometer
    emoji: ⏲️
    kind: item
    archetype: speed
    rarity: common
    cost: 1
    rules:
      - when: { every: 2 }
        do: [mult: speed / (1000 / level)]

  - id: booster
    name: Booster
    emoji: 🚀
    kind: item
    archetype: speed
    rarity: uncommon
    cost: 1
    rules:
      - when: { every: 2 }
        do: [dash: { speed: 520, aim: random }, chips: 5 + 30 * level]

  - id: spring
    name: Spring
    emoji: 🌀
    kind: improvement
    archetype: speed
    rarity: common
    cost: 1
    tint: green
    rules:
      - when: touch
        do:
          - chips: other.speed / (20 / level)
          - { to: other, change: { stat: pace, add: 0.15, seconds: 3 } }

  - id: speed-camera
    name: Speed Camera
    emoji: 📸
    kind: improvement
    archetype: speed
    rarity: uncommon
    cost: 1
    tint: red
    rules:
      - when: touch
        if: { test: other.speed > 350 }
        do: [mult: 0.2 + 0.3 * level]

  - id: tailwind
    name: Tailwind
    emoji: 💨
    kind: spell
    archetype: speed
    rarity: uncommon
    cost: 1
    aura:
      grants: { pace: { add: 0.15 } }
      rules:
        - when: { every: 2 }
          do: [chips: 2 + 2 * level]

  - id: sonic-boom
    name: Sonic Boom
    emoji: 💥
    kind: spell
    archetype: speed
    rarity: rare
    cost: 2
    tint: purple
    rules:
      - when: { every: 4 }
        do: [xmult: 1 + other.speed / (4000 / (1 + level))]

  - id: overhead-paddle
    name: Paddle
    emoji: 🏓
    kind: unit
    archetype: speed
    rarity: common
    cost: 1
    moves: patrol
    stats: { size: 13, weight: 100 }
    rules:
      - when: bump
        do: [chips: other.speed / (45 / level), impulse: { speed: 250 }]

  - id: centrifuge
    name: Centrifuge
    emoji: 🌪️
    kind: chamber
    archetype: speed
    rarity: uncommon
    cost: 2
    chamber: { sides: 4, spin: 0.35, gate: 40 }
    tint: blue
    rules:
      - when: touch
        do: [chips: other.speed / (200 / level)]

  - id: pinball
    name: Pinball
    emoji: 🔘
    kind: ball
    archetype: speed
    rarity: common
    cost: 1
    rules:
      - when: wall
        do: [chips: 1 + level]
      - when: nudge
        do: [chips: 5 + 20 * level]

  - id: joystick
    name: Joystick
    emoji: 🕹️
    kind: spell
    archetype: speed
    rarity: common
    cost: 1
    tint: red
    rules:
      - when: nudge
        do: [mult: 0.6 + 0.8 * level]

  - id: earthquake
    name: Earthquake
    emoji: 🌋
    kind: spell
    archetype: speed
    rarity: rare
    cost: 2
    tint: purple
    rules:
      - when: nudge
        do: [xmult: 1.14 + 0.1 * level]
