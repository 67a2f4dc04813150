weapons:
  - id: lightning
    name: Lightning
    emoji: ⚡
    points: 135
    face: 🧙
    delivery: magic
    stats: { damage: 17, range: 45, reload: 1.77 }
    grows: { stat: range, label: Range }
    tune: { reload: { weak: 2.7, strong: 1.1 } }
    rules:
      - when: { every: reload }
        do: [chain: { range: range, jumps: 2, do: [damage: damage] }]
      - when: hit
        do: [change: { stat: range, add: 4 }]

  - id: candle
    name: Candle
    emoji: 🕯️
    points: -90
    face: 😈
    delivery: magic
    stats: { damage: 10, heat: 1, reload: 2.08 }
    grows: { stat: heat, label: Heat }
    tune: { reload: { weak: 3.3, strong: 1.3 } }
    rules:
      - when: { every: reload }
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
    stats: { reach: 14, damage: 14, moons: 1, whirl: 203 }
    grows: { stat: moons, label: Moons }
    tune: { whirl: { weak: 60, strong: 260 } }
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
                  speed: whirl,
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
    stats: { reach: 20, damage: 15, aura: 24, reload: 4.7 }
    grows: { stat: aura, label: Aura }
    tune: { reload: { weak: 6, strong: 2.4 } }
    rules:
      - when: { every: reload }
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
                  if: { cooldown: 0.6 }
                  do: [damage: damage, impulse: { speed: 150 }]
      - when: hit
        do: [change: { stat: aura, add: 2 }]

  - id: wand
    name: Wand
    emoji: 🪄
    points: -45
    face: 🎩
    delivery: magic
    stats: { reach: 23.3, spin: 1, damage: 11, blinks: 0.25 }
    grows: { stat: blinks, label: Blink rate }
    tune: { reach: { weak: 13, strong: 33 } }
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
    stats: { reach: 17.5, width: 10, damage: 7, jackpot: 2 }
    grows: { stat: jackpot, label: Jackpot }
    tune: { reach: { weak: 11, strong: 27 } }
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
