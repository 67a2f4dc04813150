weapons:
  - id: bow
    name: Bow
    emoji: 🏹
    points: 225
    face: 🧝
    delivery: drawn
    stats: { arrows: 1, damage: 10.8 }
    grows: { stat: arrows, label: Arrows }
    tune: { damage: { weak: 3, strong: 22 } }
    rules:
      - when: { every: 0.8 }
        do:
          - shoot:
              {
                name: arrow,
                points: 0,
                tint: brown,
                damage: damage,
                speed: 320,
                count: arrows,
                stagger: 0.07,
              }
      - when: hit
        do: [change: { stat: arrows, add: 1 }]

  - id: gun
    name: Gun
    emoji: 🔫
    points: 180
    face: 🤠
    delivery: fired
    stats: { fireRate: 1, damage: 8.37 }
    grows: { stat: fireRate, label: Fire rate }
    tune: { damage: { weak: 3, strong: 17 } }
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
        do: [change: { stat: fireRate, add: 0.12 }]

  - id: flashlight
    name: Flashlight
    emoji: 🔦
    points: 225
    face: 🕵️
    delivery: fired
    stats: { damage: 18.3, beam: 8 }
    grows: { stat: beam, label: Beam width }
    tune: { damage: { weak: 5, strong: 37 } }
    rules:
      - when: { every: 0.55 }
        do: [beam: { width: beam, tint: yellow, do: [damage: damage] }]
      - when: hit
        do: [change: { stat: beam, add: 3 }]

  - id: dart
    name: Dart
    emoji: 🖊️
    points: 135
    face: 🧐
    delivery: drawn
    stats: { damage: 7.57, focus: 1 }
    grows: { stat: focus, label: Focus }
    tune: { damage: { weak: 2, strong: 15 } }
    rules:
      - when: { every: 1.6 }
        do:
          - shoot:
              name: dart
              emoji: 🖊️
              points: 135
              trail: true
              size: 4
              aim: target
              speed: 650
              rules:
                - when: touch
                  do: [damage: damage * focus, status: { id: marked, seconds: 2 }]
      - when: shot-hit
        do: [change: { stat: focus, add: 0.1 }]

  - id: snowflake
    name: Snowflake
    emoji: ❄️
    face: 🥶
    delivery: magic
    stats: { reach: 16, damage: 14, chill: 1 }
    grows: { stat: chill, label: Chill time }
    tune: { damage: { weak: 4, strong: 28 } }
    rules:
      - when: { every: 1.4 }
        do:
          - shoot:
              {
                name: snowball,
                emoji: ❄️,
                tint: blue,
                size: 5,
                spin: 1,
                damage: damage,
                aim: target,
                speed: 280,
              }
      - when: hit
        if: { otherHas: slow }
        do: [status: { id: freeze, seconds: 0.6 }]
      - when: hit
        do: [status: { id: slow, seconds: chill }, change: { stat: chill, add: 0.1 }]

  - id: rod
    name: Fishing Rod
    emoji: 🎣
    points: -90
    face: 🐻
    delivery: drawn
    stats: { reach: 22, damage: 7.18, snag: 0.4 }
    grows: { stat: snag, label: Disarm time }
    tune: { damage: { weak: 2, strong: 14 } }
    rules:
      - when: { every: 3 }
        do:
          - shoot:
              {
                name: hook,
                emoji: 🪝,
                trail: true,
                size: 5,
                aim: target,
                speed: 380,
                returns: 0.45,
                seconds: 2,
              }
      - when: shot-hit
        do:
          - damage: damage
          - impulse: { speed: 350, aim: away }
          - status: { id: disarm, seconds: snag }
          - change: { stat: snag, add: 0.05 }
      - when: touch
        do: [damage: damage]

  - id: racket
    name: Racket
    emoji: 🏸
    points: -45
    face: 🤪
    delivery: blunt
    stats: { reach: 22, width: 8, damage: 12.9, rally: 0 }
    grows: { stat: rally, label: Rally }
    tune: { damage: { weak: 4, strong: 26 } }
    rules:
      - when: { every: 3.5 }
        do:
          - shoot:
              {
                name: ball,
                emoji: 🎾,
                size: 4,
                spin: 2,
                damage: damage + rally,
                speed: 300,
                gravity: 0.6,
                bounces: 8,
              }
      - when: shot-bounce
        do: [change: { stat: rally, add: 0.5 }]
      - when: shot-hit
        do: [change: { stat: rally, times: 0.5 }]
