# The game itself reads the stats `pardons`, `comboSeconds` and `extraSeconds`.
items:
  - id: targets-muscle
    name: Strong Finger
    emoji: 💪
    game: targets
    price: 5
    says: +1 chip for every hit.
    rules:
      - when: hit
        do:
          - chips: stacks

  - id: targets-star
    name: Gold Star
    emoji: 🌟
    game: targets
    price: 5
    says: +0.5 mult.
    rules:
      - when: start
        do:
          - mult: 0.5 * stacks

  - id: targets-bolt
    name: Static
    emoji: ⚡
    game: targets
    price: 5
    says: One click in four strikes again, and leaps to the nearest target.
    rules:
      - when: click
        if: { chance: 0.25 }
        do:
          - chain: { range: 200, jumps: stacks, do: [damage: 1] }

  - id: targets-bone
    name: Fetch
    emoji: 🦴
    game: targets
    price: 5
    says: Every fourth target that you break throws a bone, which breaks another.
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
                damage: 3,
                count: stacks,
                spread: 180,
                aim: up,
                speed: 240,
                homing: 540,
                bounces: 9,
              }

  - id: targets-skull
    name: Bad Omen
    emoji: 💀
    game: targets
    price: 5
    says: Every fourth target that you break takes another with it.
    rules:
      - when: kill
        if: { nth: 4 }
        do:
          - {
              chain: { range: 999, jumps: stacks - 1, tint: purple, do: [damage: 3] },
              to: random-enemy,
            }

  - id: targets-plaster
    name: Plaster
    emoji: 🩹
    game: targets
    price: 5
    says: Your first miss in each round does not break the combo.
    stats: { pardons: 0 }
    grants: { pardons: { add: 1 } }

  - id: targets-candle
    name: Slow Candle
    emoji: 🕯️
    game: targets
    price: 5
    says: The combo lasts 0.5 s longer.
    stats: { comboSeconds: 0 }
    grants: { comboSeconds: { add: 0.5 } }

  - id: targets-clock
    name: Extra Time
    emoji: ⏰
    game: targets
    price: 5
    says: Each round lasts 5 s longer.
    stats: { extraSeconds: 0 }
    grants: { extraSeconds: { add: 5 } }

  - id: targets-hand
    name: High Five
    emoji: 🖐️
    game: targets
    price: 5
    says: +5 chips on every fifth hit.
    rules:
      - when: hit
        if: { nth: 5 }
        do:
          - chips: 5 * stacks

  - id: targets-eight
    name: Ricochet
    emoji: 🎱
    game: targets
    price: 5
    says: Each target that you break fires a ball that bounces twice, and every shot bounces once more.
    grants: { ricochet: { add: 1 } }
    rules:
      - when: kill
        do:
          - shoot:
              { name: ball, emoji: 🎱, size: 4, damage: 1, aim: random, speed: 300, bounces: 1 }

  - id: targets-dynamite
    name: Hollow Point
    emoji: 🧨
    game: targets
    price: 5
    says: Shots from your items score +1 chip. If one leaves a target standing, a second hit breaks it.
    rules:
      - when: shot-hit
        do:
          - damage: 3
          - chips: stacks

  - id: targets-sword
    name: Sidekick Sword
    emoji: 🗡️
    game: targets
    price: 5
    says: A sword circles the pointer, and hits what it meets.
    rules:
      - when: start
        do:
          - shoot:
              {
                name: sword,
                emoji: 🗡️,
                points: 135,
                size: 7,
                spin: 1,
                damage: 1,
                count: stacks,
                spread: 360,
                orbit: 40,
                speed: 200,
                pierce: 999,
                seconds: 120,
              }

  - id: targets-bow
    name: Sidekick Bow
    emoji: 🏹
    game: targets
    price: 5
    says: Every 1.5 s, fires an arrow at a target, and on through the next.
    rules:
      - when: { every: 1.5 / stacks }
        do:
          - {
              shoot: { name: arrow, points: 0, damage: 1, aim: target, speed: 380, pierce: 1 },
              to: random-enemy,
            }

  - id: targets-gun
    name: Sidekick Gun
    emoji: 🔫
    game: targets
    price: 5
    says: Every second, fires at a target.
    rules:
      - when: { every: 1 / stacks }
        do:
          - {
              shoot:
                { name: bullet, tint: yellow, trail: true, damage: 1, aim: target, speed: 420 },
              to: random-enemy,
            }

  - id: targets-boomerang
    name: Sidekick Boomerang
    emoji: 🪃
    game: targets
    price: 5
    says: Every 2.5 s, throws a boomerang that hits all in its way, there and back.
    rules:
      - when: { every: 2.5 / stacks }
        do:
          - {
              shoot:
                {
                  name: boomerang,
                  emoji: 🪃,
                  size: 7,
                  spin: 3,
                  damage: 1,
                  aim: target,
                  speed: 260,
                  returns: 0.6,
                  pierce: 999,
                },
              to: random-enemy,
            }
