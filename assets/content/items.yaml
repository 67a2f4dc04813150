items:
  - id: fire-charm
    name: Fire
    emoji: 🔥
    rules:
      - when: hit
        if: { chance: 0.15 + 0.1 * stacks }
        do: [status: { id: burn }]

  - id: chili
    name: Chili
    emoji: 🌶️
    rules:
      - when: hit
        if: { chance: 0.25 }
        do:
          [
            {
              chain: { range: 140, jumps: stacks - 1, tint: red, do: [damage: 4] },
              to: nearest-enemy,
            },
          ]

  - id: melon
    name: Melon
    emoji: 🍈
    rules:
      - when: start
        do: [shield: stacks]

  - id: mushroom
    name: Mushroom
    emoji: 🍄
    rules:
      - when: death
        if: { once: true }
        do: [revive: 12 * stacks, { status: { id: shielded, seconds: 1 }, to: self }]

  - id: coffee
    name: Coffee
    emoji: ☕
    grants: { haste: { add: 0.2 } }

  - id: hot-dog
    name: Hot Dog
    emoji: 🌭
    grants: { maxHealth: { add: 15 } }

  - id: bone
    name: Bone
    emoji: 🦴
    rules:
      - when: kill
        if: { nth: 4 }
        do:
          - shoot:
              {
                name: bone,
                emoji: 🦴,
                size: 6,
                spin: 2,
                damage: 15,
                count: stacks,
                spread: 120,
                speed: 220,
                homing: 360,
                bounces: 9,
                ghostly: true,
              }

  - id: 8-ball
    name: 8-Ball
    emoji: 🎱
    grants: { ricochet: { add: 1 } }

  - id: skull
    name: Skull
    emoji: 💀
    stats: { executions: 0 }
    rules:
      - when: hit
        if: { test: other.health > 0 && other.health <= 15 && executions < stacks }
        do: [damage: other.health, change: { stat: executions, add: 1 }]

  - id: bullseye
    name: Bullseye
    emoji: 🎯
    rules:
      - when: hit
        if: { nth: 5 }
        do: [damage: amount * stacks]

  - id: ice
    name: Shaved Ice
    emoji: 🍧
    rules:
      - when: hit
        if: { chance: 0.25 * stacks }
        do: [status: { id: slow }]

  - id: snake
    name: Snake
    emoji: 🐍
    rules:
      - when: bump
        do: [status: { id: poison, stacks: stacks, seconds: 1 }]

  - id: rose
    name: Rose
    emoji: 🌹
    rules:
      - when: { every: 8 }
        do: [{ status: { id: thorns, stacks: stacks }, to: self }]

  - id: bat
    name: Bat
    emoji: 🦇
    rules:
      - when: hit
        do: [heal: 0.15 * stacks * amount]

  - id: hard-hat
    name: Hard Hat
    emoji: ⛑️
    grants: { vulnerability: { times: 0.88 } }

  - id: muscle
    name: Muscle
    emoji: 💪
    grants: { power: { add: 0.15 } }

  - id: ruler
    name: Ruler
    emoji: 📏
    grants: { reach: { add: 5 } }

  - id: hand-mirror
    name: Mirror
    emoji: 🪞
    grants: { reflect: { add: 0.5 } }

  - id: blueberry
    name: Blueberry
    emoji: 🫐
    grants: { size: { times: 0.85 } }

  - id: balloon
    name: Balloon
    emoji: 🎈
    grants: { gravity: { times: 0.5 } }
    rules:
      - when: hurt
        if: { once: true }
        do: [area: { radius: 70, tint: red, do: [damage: 8 * stacks, impulse: { speed: 300 }] }]

  - id: apple
    name: Apple
    emoji: 🍎
    rules:
      - when: { every: 5 }
        do: [heal: 2 * stacks]

  - id: anger
    name: Anger
    emoji: 💢
    rules:
      - when: hurt
        if: { test: health < maxHealth / 2 }
        do: [{ status: { id: hasted, seconds: 3 * stacks }, to: self }]

  - id: clover
    name: Clover
    emoji: 🍀
    rules:
      - when: parry
        if: { chance: 0.15 * stacks }
        do: [{ status: { id: shielded }, to: self }]

  - id: anchor
    name: Anchor
    emoji: ⚓
    grants: { weight: { times: 2 } }
    rules:
      - when: floor
        if: { cooldown: 2 }
        do: [area: { radius: 50, tint: blue, do: [damage: 4 * stacks] }]

  - id: lemon
    name: Lemon
    emoji: 🍋
    rules:
      - when: lost
        do: [heal: 2 * stacks]

  - id: egg
    name: Egg
    emoji: 🥚
    rules:
      - when: { every: 12 }
        do: [summon: { unit: chick, count: stacks, seconds: 8 }]

  - id: bandage
    name: Bandage
    emoji: 🩹
    rules:
      - when: { every: 6 }
        do: [{ heal: 4 * stacks, to: nearest-ally }, heal: stacks]

units:
  - id: chick
    name: Chick
    emoji: 🐥
    stats: { maxHealth: 5, size: 6, weight: 0.2 }
    rules:
      - when: bump
        do: [damage: 3]
