weapons:
  - id: sword
    name: Sword
    emoji: 🗡️
    points: 135
    face: 😤
    says: Thrusts at its enemy, and grows into a greatsword as blows are traded.
    stats: { size: 13, reach: 21, width: 5, damage: 1, growth: 1, thrustEvery: 7, rest: 2.9 }
    grows: { stat: reach, label: Reach }
    caps: { reach: 160, width: 50 }
    royaleHealth: { small: 94, large: 96 }
    tune:
      reach: { weak: 12, strong: 32, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: 1 + damage / 2]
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
                - change: { stat: reach, add: 5 }
                - change: { stat: width, add: 2 }

  - id: dagger
    name: Dagger
    emoji: ⚔️
    points: -90
    face: 🥷
    says: Spins faster and faster, and draws more blades, until it is a blur of steel.
    arms: blades
    stats: { size: 13, reach: 27, spin: 1.5, maxSpin: 5, damage: 1, blades: 1, rest: 3.4 }
    grows: { stat: blades, label: Blades }
    shows: [{ stat: spin, label: Spin }]
    royaleHealth: { small: 94, large: 112 }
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
    says: Lengthens until it can cross the whole arena. The longer it is, the harder it hits.
    stats: { size: 13, reach: 30, width: 6, spin: 0.75, rest: 3.3 }
    grows: { stat: reach, label: Reach }
    caps: { reach: 400 }
    royaleHealth: { small: 88, large: 100 }
    tune:
      spin: { weak: 0.4, strong: 1.2, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: reach / 24]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: reach, add: 15 }] }]

  - id: axe
    name: Axe
    emoji: 🪓
    points: 225
    face: 🧔
    says: Its chance of a critical chop keeps rising, and so does the blast that comes with one.
    stats: { size: 13, reach: 23, width: 8, damage: 2, critical: 10, rest: 3.6 }
    grows: { stat: critical, label: Critical % }
    caps: { reach: 130, width: 70 }
    royaleHealth: { small: 84, large: 80 }
    tune:
      reach: { weak: 18, strong: 38, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage + critical / 40]
      - when: touch
        if: { chance: critical / 100 }
        do:
          - area: { radius: 20 + critical, tint: red, do: [damage: critical / 10] }
            to: other
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do:
                - change: { stat: critical, add: 5 }
                - change: { stat: width, add: 3 }
                - change: { stat: reach, add: 4 }

  - id: syringe
    name: Syringe
    emoji: 💉
    points: -45
    face: 😷
    says: Its jabs leave clouds of poison, which keep getting larger.
    stats: { size: 13, reach: 32, damage: 2, dose: 1, rest: 2.9 }
    grows: { stat: dose, label: Dose }
    royaleHealth: { small: 108, large: 120 }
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
              radius: 8 + 3 * dose
              seconds: 3
              rules:
                - when: enter
                  if: { cooldown: 1.5 }
                  do: [status: { id: poison, stacks: 1 + dose / 4, seconds: 1.1 }]
            to: other
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: dose, add: 1 }] }]

  - id: handsaw
    name: Saw
    emoji: 🪚
    points: 205
    face: 👷
    says: Its cuts leave gashes in the air that make enemies bleed. The gashes get longer, and stay longer.
    stats: { size: 13, reach: 32, width: 6, damage: 1, bleedTime: 1, rest: 2.6 }
    grows: { stat: bleedTime, label: Gash time }
    royaleHealth: { small: 104, large: 112 }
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
    says: Its bites heal it, and let loose a growing flock of bats.
    stats: { size: 13, reach: 38, width: 8, spin: 1, damage: 2, drain: 1, rest: 1.8 }
    grows: { stat: drain, label: Bats }
    royaleHealth: { small: 92, large: 110 }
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
    says: Snips harder at a healthy victim than at a weak one, with ever larger blades.
    stats: { size: 13, reach: 30, width: 8, damage: 1, cut: 1, rest: 2.3 }
    grows: { stat: cut, label: Cut }
    caps: { reach: 110, width: 40 }
    royaleHealth: { small: 96, large: 100 }
    tune:
      reach: { weak: 16, strong: 36, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: 'cut / 5 + cut * min(other.health, 100) / 125']
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do:
                - change: { stat: cut, add: 1 }
                - change: { stat: reach, add: 4 }
                - change: { stat: width, add: 2 }

  - id: octopus
    name: Octopus
    emoji: 🦑
    points: 90
    face: 🐙
    delivery: blunt
    says: Sprouts one long arm after another, up to twelve.
    arms: limbs
    stats: { size: 13, reach: 37, spin: 0.6, damage: 1, limbs: 1, rest: 3.3 }
    grows: { stat: limbs, label: Arms }
    shows: [{ stat: reach, label: Reach }]
    royaleHealth: { small: 98, large: 116 }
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
