weapons:
  - id: sword
    name: Sword
    emoji: 🗡️
    points: 135
    face: 😤
    says: Thrusts at its enemy, and grows into a greatsword as blows are traded.
    stats: { size: 13, reach: 20, width: 5, damage: 1, growth: 1, thrustEvery: 7, rest: 2.9 }
    grows: { stat: damage, label: Damage }
    shows: [{ stat: reach, label: Reach }]
    caps: { reach: 140, width: 36 }
    tune:
      reach: { weak: 12, strong: 32, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: thrustEvery }
        do: [dash: { speed: 500 }]
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do:
                - change: { stat: damage, add: growth }
                - change: { stat: reach, add: 2 }
                - change: { stat: width, add: 1 }

  - id: dagger
    name: Dagger
    emoji: ⚔️
    points: -90
    face: 🥷
    says: Spins faster and faster, and draws more blades, until it is a blur of steel.
    arms: blades
    stats: { size: 13, reach: 27, spin: 1.5, maxSpin: 5, damage: 1, blades: 1, rest: 3.3 }
    grows: { stat: blades, label: Blades }
    shows: [{ stat: spin, label: Spin }]
    tune:
      reach: { weak: 20, strong: 40, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: 1 + damage / 3]
      - when: hit
        if: { test: blades < 6, nth: 2, cooldown: 1 }
        do: [change: { stat: blades, add: 1 }]
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do: [change: { stat: spin, add: 0.25 }, change: { stat: damage, add: 1 }]

  - id: trident
    name: Trident
    emoji: 🔱
    points: -90
    face: 🧜
    says: Lengthens until it crosses the whole arena. The longer it is, the harder it hits.
    stats: { size: 13, reach: 30, width: 6, spin: 0.7, rest: 3.1 }
    grows: { stat: reach, label: Reach }
    caps: { reach: 400 }
    tune:
      spin: { weak: 0.4, strong: 1.2, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: reach / 16]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: reach, add: 10 }] }]

  - id: axe
    name: Axe
    emoji: 🪓
    points: 225
    face: 🧔
    says: Its chance of a critical chop keeps rising, and so does the blast that comes with one.
    stats: { size: 13, reach: 28, width: 8, damage: 2, critical: 10, rest: 3.3 }
    grows: { stat: critical, label: Critical % }
    caps: { width: 44 }
    tune:
      reach: { weak: 24, strong: 44, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage + critical / 20]
      - when: touch
        if: { chance: critical / 100 }
        do:
          - area: { radius: 20 + critical, tint: red, do: [damage: critical / 8] }
            to: other
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do:
                - change: { stat: critical, add: 5 }
                - change: { stat: width, add: 2 }
                - change: { stat: reach, add: 1 }

  - id: syringe
    name: Syringe
    emoji: 💉
    points: -45
    face: 😷
    says: Every jab leaves a cloud of poison, each larger and stronger than the last.
    stats: { size: 13, reach: 29, damage: 1, dose: 1, rest: 3.5 }
    grows: { stat: dose, label: Dose }
    tune:
      reach: { weak: 24, strong: 44, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: touch
        if: { cooldown: 0.5 }
        do:
          - zone:
              name: cloud
              emoji: ☠️
              radius: 10 + 2 * dose
              seconds: 2
              rules:
                - when: enter
                  do: [status: { id: poison, stacks: 1 + dose / 6, seconds: 1.1 }]
            to: other
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: dose, add: 1 }] }]

  - id: handsaw
    name: Saw
    emoji: 🪚
    points: 205
    face: 👷
    says: Each cut leaves a gash in the air that makes enemies bleed. The gashes get longer, and stay longer.
    stats: { size: 13, reach: 31, width: 6, damage: 1, bleedTime: 1, rest: 2.7 }
    grows: { stat: bleedTime, label: Gash time }
    tune:
      reach: { weak: 24, strong: 44, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage + bleedTime / 4]
      - when: touch
        if: { cooldown: 0.4 }
        do:
          - line:
              name: gash
              length: 40 + 10 * bleedTime
              width: 3
              seconds: bleedTime
              rules:
                - when: enter
                  if: { cooldown: 1.5 }
                  do: [damage: bleedTime / 5, status: { id: bleed, seconds: 0.6 }]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: bleedTime, add: 1 }] }]

  - id: fang
    name: Fang
    emoji: 🦷
    points: 90
    face: 🧛
    says: Each bite heals it and lets loose a larger flock of bats.
    stats: { size: 13, reach: 38, width: 8, spin: 1, damage: 2, drain: 1, rest: 1.7 }
    grows: { stat: drain, label: Bats }
    tune:
      reach: { weak: 22, strong: 42, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: touch
        if: { cooldown: 0.5 }
        do:
          - heal: 1
          - shoot:
              name: bat
              emoji: 🦇
              size: 5
              damage: 1
              count: drain
              spread: 300
              aim: away
              speed: 240
              homing: 360
              bounces: 2
              ghostly: true
              seconds: 1.5
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: drain, add: 1 }] }]

  - id: scissors
    name: Scissors
    emoji: ✂️
    points: 90
    face: 💇
    says: Snips off a growing share of whatever health is left, with ever larger blades.
    stats: { size: 13, reach: 27, width: 8, damage: 1, cut: 1, rest: 3.5 }
    grows: { stat: cut, label: Cut % }
    caps: { reach: 110, width: 50 }
    tune:
      reach: { weak: 22, strong: 42, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: 'cut / 2 + cut * min(other.health, 100) / 100']
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do:
                - change: { stat: cut, add: 1 }
                - change: { stat: reach, add: 2 }
                - change: { stat: width, add: 2 }

  - id: octopus
    name: Tentacle
    emoji: 🦑
    points: 90
    face: 🐙
    delivery: blunt
    says: Sprouts one long arm after another, up to twelve.
    arms: limbs
    stats: { size: 13, reach: 36, spin: 0.6, damage: 1, limbs: 1, rest: 3.1 }
    grows: { stat: limbs, label: Arms }
    shows: [{ stat: reach, label: Reach }]
    tune:
      reach: { weak: 26, strong: 46, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: 1 + damage / 4]
      - when: { every: 2.5 }
        if: { test: limbs < 12 }
        do: [change: { stat: limbs, add: 1 }]
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do: [change: { stat: damage, add: 1 }, change: { stat: reach, add: 1 }]
