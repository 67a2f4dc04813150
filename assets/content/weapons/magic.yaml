weapons:
  - id: lightning
    name: Lightning
    emoji: ⚡
    points: 135
    face: 🧙
    delivery: magic
    says: Zaps whoever comes close, from further and further away, and calls a storm at full charge.
    ultimate: Storm
    stats: { size: 13, damage: 1, range: 55, reload: 1.05, rest: 2.5 }
    grows: { stat: range, label: Range }
    royaleHealth: { small: 100, large: 118 }
    tune:
      reload: { weak: 1.9, strong: 0.65, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: reload }
        do: [chain: { range: range, jumps: 1, do: [damage: damage + (range - 50) / 16] }]
      - when: ultimate
        do:
          - shoot:
              name: bolt
              emoji: ⚡
              tint: yellow
              trail: true
              at: ceiling
              aim: down
              size: 8
              speed: 700
              damage: 3
              count: range / 6
              stagger: 0.06
              ghostly: true
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt: { chance: 0.125, times: 7, do: [change: { stat: range, add: 5 }] }
          - charge: 34

  - id: candle
    name: Candle
    emoji: 🕯️
    points: -90
    face: 😈
    delivery: magic
    says: Sends out flames that hunt and burn. One flicker becomes a firestorm.
    stats: { size: 13, damage: 2, heat: 1, reload: 1.7, rest: 2.4 }
    grows: { stat: heat, label: Heat }
    royaleHealth: { small: 114, large: 124 }
    tune:
      reload: { weak: 2.9, strong: 1, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              name: flame
              emoji: 🔥
              tint: orange
              size: 5
              damage: damage
              count: 1 + heat * 0.75
              spread: 20 * heat
              speed: 200
              homing: 160
              bounces: 1
              seconds: 1.5
      - when: hit
        if: { cooldown: 2 }
        do: [status: { id: burn, seconds: 2.1 }]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: heat, add: 1 }] }]

  - id: planet
    name: Planet
    emoji: 🪐
    face: 👽
    delivery: magic
    says: Gathers moon after moon in two orbits, and the outer one widens.
    stats: { size: 13, reach: 14, damage: 2, moons: 1, whirl: 160, rest: 3.2 }
    grows: { stat: moons, label: Moons }
    royaleHealth: { small: 116, large: 124 }
    tune:
      whirl: { weak: 60, strong: 400, step: 10 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: start
        do:
          - shoot:
              name: moon
              emoji: 🌕
              size: 6
              damage: damage + moons / 30
              speed: whirl
              orbit: 36
              count: min((moons + 1) / 2, 12)
              spread: 360
              seconds: 3
          - shoot:
              name: moon
              emoji: 🌑
              size: 6
              damage: damage + moons / 30
              speed: whirl
              orbit: min(50 + moons, 80)
              count: min(moons / 2, 12)
              spread: 360
              seconds: 3
      - when: { every: 3 }
        do:
          - shoot:
              name: moon
              emoji: 🌕
              size: 6
              damage: damage + moons / 30
              speed: whirl
              orbit: 36
              count: min((moons + 1) / 2, 12)
              spread: 360
              seconds: 3
          - shoot:
              name: moon
              emoji: 🌑
              size: 6
              damage: damage + moons / 30
              speed: whirl
              orbit: min(50 + moons, 80)
              count: min(moons / 2, 12)
              spread: 360
              seconds: 3
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: moons, add: 1 }] }]

  - id: guitar
    name: Guitar
    emoji: 🎸
    points: -45
    face: 🧑‍🎤
    delivery: magic
    says: Strikes chords that throw enemies back. Its wall of sound spreads across the arena.
    stats: { size: 13, reach: 20, damage: 1, aura: 35, reload: 1.7, rest: 2.7 }
    grows: { stat: aura, label: Volume }
    royaleHealth: { small: 110, large: 122 }
    tune:
      reload: { weak: 2.9, strong: 1, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: reload }
        do:
          - zone:
              name: wall of sound
              radius: aura
              seconds: 0.6
              follows: true
              tint: purple
              emoji: 🎵
              rules:
                - when: enter
                  if: { cooldown: 0.3 }
                  do: [damage: damage + (aura - 30) / 10, impulse: { speed: 80 }]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: aura, add: 5 }] }]

  - id: wand
    name: Wand
    emoji: 🪄
    points: -45
    face: 🎩
    delivery: magic
    says: Vanishes and appears beside its enemy, in an ever larger shower of stars.
    stats: { size: 13, reach: 26, spin: 1, damage: 2, blinks: 0.41, stars: 2, rest: 3 }
    grows: { stat: stars, label: Stars }
    royaleHealth: { small: 114, large: 128 }
    tune:
      blinks: { weak: 0.15, strong: 0.8, step: 0.01 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage + stars / 5]
      - when: { every: 1 / blinks }
        do:
          - after:
              seconds: 0.3
              do:
                - teleport: { near: 36, far: 50 }
                  to: other
                - shoot:
                    name: star
                    emoji: ⭐
                    size: 4
                    spin: 2
                    damage: 2
                    count: stars
                    spread: 360
                    speed: 240
                    seconds: 0.5
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: stars, add: 2 }] }]

  - id: dice
    name: Dice
    emoji: 🎲
    face: 🤑
    delivery: magic
    says: 'One hit in four wins the jackpot: a fountain of coins that gets richer all the time.'
    stats: { size: 13, reach: 35, width: 10, damage: 2, jackpot: 4, rest: 2.2 }
    grows: { stat: jackpot, label: Jackpot }
    caps: { shots: 96, width: 34 }
    royaleHealth: { small: 98, large: 106 }
    tune:
      reach: { weak: 22, strong: 42, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage + jackpot / 6]
      - when: touch
        if: { chance: 0.25 }
        do:
          - area: { radius: 20 + jackpot, tint: yellow, emoji: 💰, do: [damage: jackpot / 3] }
            to: other
          - shoot:
              name: coin
              emoji: 🪙
              size: 4
              spin: 3
              damage: 1
              count: jackpot
              spread: 360
              speed: 220
              gravity: 1
              bounces: 1
              seconds: 1.5
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do: [change: { stat: jackpot, add: 2 }, change: { stat: width, add: 1 }]

  - id: dragon
    name: Dragon
    emoji: 🥚
    face: 🐲
    delivery: magic
    says: Spits more and more fire. At half health it hatches, and its breath comes twice as often.
    stats: { size: 13, reach: 16, width: 10, damage: 1, breath: 2, reload: 1.55, rest: 2.6 }
    grows: { stat: breath, label: Breath }
    royaleHealth: { small: 120, large: 126 }
    tune:
      reload: { weak: 2.55, strong: 0.9, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              name: fire
              emoji: 🔥
              tint: orange
              size: 6
              damage: damage
              aim: target
              count: breath
              spread: 40
              stagger: 0.03
              speed: 320
              ghostly: true
              seconds: 0.45
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: breath, add: 1 }] }]
    secondForm:
      name: Hatched
      below: 0.5
      emoji: 🐉
      grants: { size: { add: 5 }, reach: { add: 14 }, width: { add: 10 }, haste: { times: 2 } }

  - id: pawn
    name: Pawn
    emoji: ♟️
    points: -90
    face: 🐴
    delivery: blunt
    says: Plods on, a little stronger all the time. At half health it is crowned, and strikes along rank, file and diagonal.
    stats: { size: 13, reach: 35, width: 8, damage: 1, rest: 2.6 }
    grows: { stat: damage, label: Rank }
    royaleHealth: { small: 96, large: 110 }
    tune:
      reach: { weak: 24, strong: 44, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: 1 + damage * 0.6]
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do:
                - change: { stat: damage, add: 1 }
                - change: { stat: reach, add: 1 }
                - change: { stat: width, add: 1 }
    secondForm:
      name: Queen
      below: 0.5
      emoji: 👑
      points: -90
      rules:
        - when: { every: 1 }
          do:
            - beam: { aim: up, width: 12, tint: purple, do: [damage: damage / 2] }
            - beam: { aim: down, width: 12, tint: purple, do: [damage: damage / 2] }
            - beam: { aim: across, width: 12, tint: purple, do: [damage: damage / 2] }
            - beam: { aim: diagonal, width: 12, tint: purple, do: [damage: damage / 2] }
