weapons:
  - id: sword
    name: Sword
    emoji: 🗡️
    points: 135
    face: 😤
    stats: { reach: 25.4, damage: 3, growth: 1, thrustEvery: 4 }
    grows: { stat: damage, label: Damage }
    tune: { reach: { weak: 16, strong: 40 } }
    rules:
      - when: touch
        do: [damage: damage]
      - when: hit
        do: [change: { stat: damage, add: growth }]
      - when: { every: thrustEvery }
        do: [dash: { speed: 500 }]

  - id: dagger
    name: Dagger
    emoji: ⚔️
    points: -90
    face: 🥷
    stats: { reach: 15.8, spin: 1.5, maxSpin: 6, damage: 11 }
    grows: { stat: spin, label: Spin }
    tune: { reach: { weak: 10, strong: 24 } }
    rules:
      - when: touch
        do: [damage: damage]
      - when: hit
        do: [change: { stat: spin, add: 0.3 }]

  - id: trident
    name: Trident
    emoji: 🔱
    points: -90
    face: 🧜
    stats: { reach: 18.6, width: 6, damage: 10 }
    grows: { stat: reach, label: Reach }
    tune: { reach: { weak: 13, strong: 33 } }
    rules:
      - when: touch
        do: [damage: damage]
      - when: hit
        do: [change: { stat: reach, add: 3 }]

  - id: axe
    name: Axe
    emoji: 🪓
    points: 225
    face: 🧔
    stats: { reach: 23.4, width: 8, damage: 7, critical: 0.1 }
    grows: { stat: critical, label: Critical chance }
    tune: { reach: { weak: 14, strong: 34 } }
    rules:
      - when: touch
        if: { chance: critical }
        do: [area: { radius: 44, tint: red, do: [damage: 2 * damage] }]
      - when: touch
        do: [damage: damage]
      - when: hit
        do: [change: { stat: critical, add: 0.05 }]

  - id: syringe
    name: Syringe
    emoji: 💉
    points: -45
    face: 😷
    stats: { reach: 22.4, damage: 7, dose: 1 }
    grows: { stat: dose, label: Dose }
    tune: { reach: { weak: 13, strong: 33 } }
    rules:
      - when: touch
        do: [damage: damage]
      - when: hit
        do: [status: { id: poison, stacks: dose }, change: { stat: dose, add: 0.25 }]

  - id: handsaw
    name: Saw
    emoji: 🪚
    points: 205
    face: 👷
    stats: { reach: 23.3, width: 6, damage: 6, bleedTime: 1.5 }
    grows: { stat: bleedTime, label: Bleed time }
    tune: { reach: { weak: 14, strong: 34 } }
    rules:
      - when: touch
        do: [damage: damage]
      - when: hit
        do: [status: { id: bleed, seconds: bleedTime }, change: { stat: bleedTime, add: 0.25 }]

  - id: fang
    name: Fang
    emoji: 🦷
    points: 90
    face: 🧛
    stats: { reach: 17, width: 8, spin: 1, damage: 12, drain: 1 }
    grows: { stat: drain, label: Life steal }
    tune: { reach: { weak: 11, strong: 27 } }
    rules:
      - when: touch
        do: [damage: damage]
      - when: hit
        do: [heal: drain, change: { stat: drain, add: 0.25 }]

  - id: scissors
    name: Scissors
    emoji: ✂️
    points: 90
    face: 💇
    stats: { reach: 22, width: 8, damage: 6, cut: 0.08 }
    grows: { stat: cut, label: Cut }
    tune: { reach: { weak: 13, strong: 32 } }
    rules:
      - when: touch
        do: [damage: damage + cut * other.health]
      - when: hit
        do: [change: { stat: cut, add: 0.02 }]
