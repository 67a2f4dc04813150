weapons:
  - id: sword
    name: Sword
    emoji: 🗡️
    points: 135
    face: 😤
    stats: { reach: 26, damage: 1, growth: 1, thrustEvery: 4 }
    grows: { stat: damage, label: Damage }
    rules:
      - when: touch
        do: [damage: damage]
      - when: hit
        do: [change: { stat: damage, add: growth }]
      - when: { every: thrustEvery }
        do: [dash: { speed: 500 }]

  - id: dagger
    name: Dagger
    emoji: 🗡️
    points: 135
    face: 🥷
    stats: { reach: 15, spin: 1.5, maxSpin: 10, damage: 5 }
    grows: { stat: spin, label: Spin }
    rules:
      - when: touch
        do: [damage: damage]
      - when: hit
        do: [change: { stat: spin, add: 0.4 }]
