weapons:
  - id: bow
    name: Bow
    emoji: 🏹
    points: 225
    face: 🧝
    delivery: drawn
    stats: { arrows: 1, damage: 12, reload: 0.804 }
    grows: { stat: arrows, label: Arrows }
    tune: { reload: { weak: 1.2, strong: 0.5 } }
    rules:
      - when: { every: reload }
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
    stats: { fireRate: 1.03, damage: 8 }
    grows: { stat: fireRate, label: Fire rate }
    tune: { fireRate: { weak: 0.6, strong: 1.6 } }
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
    stats: { damage: 18, beam: 8, reload: 0.562 }
    grows: { stat: beam, label: Beam width }
    tune: { reload: { weak: 0.8, strong: 0.3 } }
    rules:
      - when: { every: reload }
        do: [beam: { width: beam, tint: yellow, do: [damage: damage] }]
      - when: hit
        do: [change: { stat: beam, add: 3 }]

  - id: dart
    name: Dart
    emoji: 🖊️
    points: 135
    face: 🧐
    delivery: drawn
    stats: { damage: 7, focus: 1, reload: 1.54 }
    grows: { stat: focus, label: Focus }
    tune: { reload: { weak: 2.4, strong: 1 } }
    rules:
      - when: { every: reload }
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
    stats: { reach: 16, damage: 14, chill: 1, reload: 1.39 }
    grows: { stat: chill, label: Chill time }
    tune: { reload: { weak: 2.1, strong: 0.8 } }
    rules:
      - when: { every: reload }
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
    stats: { reach: 22, damage: 7, snag: 0.4, reload: 2.79 }
    grows: { stat: snag, label: Disarm time }
    tune: { reload: { weak: 4.5, strong: 1.8 } }
    rules:
      - when: { every: reload }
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
    points: 225
    face: 🤪
    delivery: blunt
    stats: { reach: 22, width: 8, damage: 13, rally: 0, reload: 4.14 }
    grows: { stat: rally, label: Rally }
    tune: { reload: { weak: 5.2, strong: 2.1 } }
    rules:
      - when: { every: reload }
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
                pierce: 1,
              }
      - when: shot-bounce
        do: [change: { stat: rally, add: 0.5 }]
      - when: hit
        do: [change: { stat: rally, times: 0.5 }]
