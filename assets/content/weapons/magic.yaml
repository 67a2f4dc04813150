weapons:
  - id: lightning
    name: Lightning
    emoji: ⚡
    points: 135
    face: 🧙
    delivery: magic
    stats: { damage: 17.4, range: 45 }
    grows: { stat: range, label: Range }
    tune: { damage: { weak: 5, strong: 35 } }
    rules:
      - when: { every: 1.8 }
        do: [chain: { range: range, jumps: 2, do: [damage: damage] }]
      - when: hit
        do: [change: { stat: range, add: 4 }]

  - id: candle
    name: Candle
    emoji: 🕯️
    points: -90
    face: 😈
    delivery: magic
    stats: { damage: 10.2, heat: 1 }
    grows: { stat: heat, label: Heat }
    tune: { damage: { weak: 3, strong: 20 } }
    rules:
      - when: { every: 2.2 }
        do:
          - shoot:
              {
                name: flame,
                emoji: 🔥,
                tint: orange,
                trail: true,
                size: 5,
                damage: damage,
                speed: 150,
                homing: 140,
                bounces: 1,
                seconds: 3.5,
              }
      - when: hit
        do: [status: { id: burn, stacks: heat, seconds: 2 }, change: { stat: heat, add: 1 }]

  - id: planet
    name: Planet
    emoji: 🪐
    face: 👽
    delivery: magic
    stats: { reach: 14, damage: 14.1, moons: 1 }
    grows: { stat: moons, label: Moons }
    tune: { damage: { weak: 4, strong: 28 } }
    rules:
      - when: start
        do:
          [
            &orbit {
              shoot:
                {
                  name: moon,
                  emoji: 🌕,
                  size: 5,
                  damage: damage,
                  speed: 130,
                  orbit: 36,
                  count: moons,
                  spread: 360,
                  seconds: 5,
                },
            },
          ]
      - when: { every: 5 }
        do: [*orbit]
      - when: hit
        do: [change: { stat: moons, add: 0.2 }]

  - id: guitar
    name: Guitar
    emoji: 🎸
    points: -45
    face: 🧑‍🎤
    delivery: magic
    stats: { reach: 20, damage: 15.9, aura: 24 }
    grows: { stat: aura, label: Aura }
    tune: { damage: { weak: 5, strong: 32 } }
    rules:
      - when: { every: 4 }
        do:
          - zone:
              name: wall of sound
              radius: aura
              seconds: 1.2
              follows: true
              tint: purple
              emoji: 🎵
              rules:
                - when: enter
                  if: { once: true }
                  do: [damage: damage, impulse: { speed: 150 }]
      - when: hit
        do: [change: { stat: aura, add: 2 }]

  - id: wand
    name: Wand
    emoji: 🪄
    points: -45
    face: 🎩
    delivery: magic
    stats: { reach: 22, spin: 1, damage: 11.1, blinks: 0.25 }
    grows: { stat: blinks, label: Blink rate }
    tune: { damage: { weak: 3, strong: 22 } }
    rules:
      - when: { every: 1 / blinks }
        do: [after: { seconds: 0.3, do: [{ teleport: { near: 26, far: 34 }, to: other }] }]
      - when: touch
        do: [damage: damage]
      - when: hit
        do: [change: { stat: blinks, add: 0.025 }]

  - id: dice
    name: Dice
    emoji: 🎲
    face: 🤑
    delivery: magic
    stats: { reach: 18, width: 10, damage: 7.66, jackpot: 2 }
    grows: { stat: jackpot, label: Jackpot }
    tune: { damage: { weak: 2, strong: 15 } }
    rules:
      - when: touch
        do: [damage: damage]
      - when: hit
        do: [change: { stat: jackpot, add: 0.5 }]
      - when: hit
        if: { chance: 0.2 }
        do:
          [
            {
              area: { radius: 24, tint: yellow, emoji: 💰, do: [damage: damage * jackpot] },
              to: other,
            },
          ]
