weapons:
  - id: wrench
    name: Wrench
    emoji: 🔧
    points: 225
    face: 🧑‍🔧
    delivery: blunt
    stats: { reach: 19.5, width: 6, damage: 9, turrets: 0 }
    grows: { stat: turrets, label: Turrets }
    tune: { reach: { weak: 12, strong: 30 } }
    rules:
      - when: touch
        do: [damage: damage]
      - when: hit
        do:
          - change: { stat: turrets, add: 1 }
          - zone:
              name: turret
              radius: 8
              seconds: 12
              tint: yellow
              emoji: 📡
              rules:
                - when: { every: 2 }
                  do:
                    [
                      shoot:
                        {
                          name: bolt,
                          tint: yellow,
                          size: 2,
                          damage: damage / 2,
                          aim: target,
                          speed: 320,
                        },
                    ]

  - id: grimoire
    name: Grimoire
    emoji: 📕
    face: 🧟
    delivery: magic
    stats: { reach: 15, fright: 14, haunting: 2.5, reload: 4.96 }
    grows: { stat: haunting, label: Haunt time }
    tune: { reload: { weak: 7.5, strong: 3 } }
    rules:
      - when: { every: reload }
        do: [summon: { unit: ghost, seconds: haunting }, change: { stat: haunting, add: 0.3 }]

  - id: microbe
    name: Microbe
    emoji: 🦠
    face: 🤢
    delivery: blunt
    stats: { reach: 17.9, width: 8, damage: 9, offspring: 4 }
    grows: { stat: offspring, label: Copy health }
    tune: { reach: { weak: 10, strong: 24 } }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: 12 }
        if: { test: size >= 10 }
        do: [split: { health: offspring }, change: { stat: offspring, add: 3 }]

units:
  - id: ghost
    name: Ghost
    emoji: 👻
    moves: chase
    stats: { vulnerability: 0, size: 7, weight: 0.1, cruise: 150 }
    rules:
      - when: bump
        if: { cooldown: 2 }
        do: [damage: owner.fright]
