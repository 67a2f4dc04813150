weapons:
  - id: bow
    name: Bow
    emoji: 🏹
    points: 225
    face: 🧐
    delivery: bow
    stats: { arrows: 1, damage: 4 }
    grows: { stat: arrows, label: Arrows }
    rules:
      - when: { every: 1.5 }
        do:
          - shoot:
              {
                name: arrow,
                points: 0,
                tint: brown,
                damage: damage,
                speed: 320,
                count: arrows,
                stagger: 0.06,
              }
      - when: hit
        do: [change: { stat: arrows, add: 1 }]

  - id: gun
    name: Gun
    emoji: 🔫
    points: 180
    face: 🤠
    delivery: gun
    stats: { fireRate: 1, damage: 4 }
    grows: { stat: fireRate, label: Shots a second }
    rules:
      - when: { every: 1 / fireRate }
        do:
          - shoot:
              {
                name: bullet,
                tint: yellow,
                size: 2,
                damage: damage,
                speed: 340,
                bounces: 2,
                recoil: 20,
              }
      - when: hit
        do: [change: { stat: fireRate, add: 0.1 }]
