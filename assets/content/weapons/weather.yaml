weapons:
  - id: umbrella
    name: Umbrella
    emoji: ☂️
    points: -90
    face: 😢
    delivery: blunt
    says: Brings a drizzle that turns into a downpour. Only it stays dry.
    stats: { size: 13, reach: 26, width: 10, damage: 1, rain: 3, reload: 1.1, rest: 2.9 }
    grows: { stat: rain, label: Rain }
    caps: { shots: 96 }
    royaleHealth: { small: 94, large: 114 }
    tune:
      reload: { weak: 1.9, strong: 0.65, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: 2]
      - when: { every: reload }
        do:
          - shoot:
              name: raindrop
              emoji: 💧
              at: ceiling
              aim: down
              size: 3
              damage: damage
              count: rain
              stagger: 0.03
              speed: 420
              ghostly: true
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: rain, add: 2 }] }]

  - id: volcano
    name: Volcano
    emoji: 🌋
    points: -90
    face: 😡
    delivery: magic
    says: Erupts from the floor beneath its enemy, with more and more lava.
    stats: { size: 13, reach: 24, width: 10, damage: 2, lava: 2, reload: 1.75, rest: 2.8 }
    grows: { stat: lava, label: Lava }
    royaleHealth: { small: 106, large: 116 }
    tune:
      reload: { weak: 3.2, strong: 1.1, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: reload }
        do:
          - zone:
              name: eruption
              emoji: 🌋
              at: below
              radius: 10 + lava / 2
              tint: orange
              seconds: 0.3
              rules:
                - when: death
                  do:
                    - shoot:
                        tint: orange
                        trail: true
                        size: 4
                        damage: damage
                        aim: up
                        count: lava
                        spread: 70
                        speed: 360
                        gravity: 1
                        ghostly: true
                        seconds: 1.5
            to: other
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: lava, add: 1 }] }]

  - id: comet
    name: Comet
    emoji: ☄️
    points: 135
    face: 🦖
    delivery: magic
    says: Calls down meteors on its enemy. They start as pebbles, and do not stay that way.
    stats: { size: 13, reach: 24, width: 8, damage: 2, impact: 1, reload: 1.2, rest: 2.5 }
    grows: { stat: impact, label: Impact }
    royaleHealth: { small: 102, large: 120 }
    tune:
      reload: { weak: 2.4, strong: 0.85, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: reload }
        do:
          - shoot:
              name: meteor
              emoji: ☄️
              points: 135
              tint: orange
              trail: true
              at: ceiling
              aim: target
              size: min(5 + 1.5 * impact, 45)
              speed: 260
              ghostly: true
              rules:
                - when: death
                  do:
                    - area: { radius: 16 + 3 * impact, emoji: 💥, do: [damage: 1 + impact / 2] }
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: impact, add: 1 }] }]

  - id: tornado
    name: Tornado
    emoji: 🪭
    points: -90
    face: 🌬️
    delivery: magic
    says: Lets loose twisters that wander the arena and suck enemies in. They keep getting wider.
    stats: { size: 13, reach: 24, width: 10, damage: 2, gale: 1, reload: 2.7, rest: 2.6 }
    grows: { stat: gale, label: Gale }
    royaleHealth: { small: 112, large: 120 }
    tune:
      reload: { weak: 4.8, strong: 1.65, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: reload }
        do:
          - shoot:
              name: twister
              emoji: 🌪️
              size: min(8 + 1.5 * gale, 40)
              aim: target
              speed: 90
              homing: 60
              bounces: 9
              pierce: 99
              ghostly: true
              seconds: 3
              rules:
                - when: start
                  do:
                    - zone:
                        radius: 24 + 3 * gale
                        follows: true
                        pull: 500
                        tint: white
                        seconds: 3
                - when: touch
                  if: { cooldown: 0.7 }
                  do: [damage: 1 + gale / 3]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: gale, add: 1 }] }]

  - id: surf
    name: Surf
    emoji: 🐚
    face: 🏄
    delivery: magic
    says: Sends waves across the arena that sweep enemies along. Ripples become a tsunami.
    stats: { size: 13, reach: 24, width: 10, damage: 2, swell: 1, reload: 1.75, rest: 2.7 }
    grows: { stat: swell, label: Swell }
    royaleHealth: { small: 92, large: 108 }
    tune:
      reload: { weak: 2.9, strong: 1, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: reload }
        do:
          - shoot:
              name: wave
              emoji: 🌊
              tint: blue
              at: beside
              aim: across
              size: min(8 + 2.5 * swell, 55)
              speed: 260
              pierce: 99
              ghostly: true
              rules:
                - when: touch
                  do: [damage: 1 + swell / 2, impulse: { speed: 250, aim: heading }]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: swell, add: 1 }] }]

  - id: soap
    name: Soap
    emoji: 🧼
    face: 🦆
    delivery: magic
    says: Bubbles rise from the floor, more and bigger, and lift whoever bursts one.
    stats: { size: 13, reach: 24, width: 10, damage: 1, foam: 2, reload: 2.4, rest: 3.5 }
    grows: { stat: foam, label: Foam }
    royaleHealth: { small: 102, large: 118 }
    tune:
      reload: { weak: 3.2, strong: 1.1, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: 2]
      - when: { every: reload }
        do:
          - shoot:
              name: bubble
              emoji: 🫧
              tint: blue
              at: floor
              aim: up
              size: min(5 + foam / 2, 16)
              damage: damage + foam / 16
              count: min(foam, 24)
              speed: 90
              ghostly: true
              seconds: 2.5
              rules:
                - when: touch
                  do: [impulse: { speed: 60, aim: up }]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: foam, add: 1 }] }]

  - id: gong
    name: Gong
    emoji: 🔔
    points: 90
    face: 🧘
    delivery: blunt
    says: Rings out a force that drives enemies into the walls, which is when it hurts.
    stats: { size: 13, reach: 24, width: 10, damage: 2, toll: 1, reload: 2.05, rest: 3 }
    grows: { stat: toll, label: Toll }
    royaleHealth: { small: 100, large: 114 }
    tune:
      reload: { weak: 3.2, strong: 1.1, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: reload }
        do:
          - zone:
              name: toll
              emoji: 🔔
              radius: min(40 + 5 * toll, 150)
              pull: -600
              tint: yellow
              seconds: 0.6
              rules:
                - when: enter
                  do: [status: { id: reeling, stacks: toll }]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: toll, add: 1 }] }]

  - id: saucer
    name: Saucer
    emoji: 🛸
    face: 🐄
    delivery: fired
    says: A growing fleet appears overhead and burns straight down.
    stats: { size: 13, reach: 24, width: 10, damage: 2, saucers: 1, reload: 1.5, rest: 2.7 }
    grows: { stat: saucers, label: Invasion }
    royaleHealth: { small: 92, large: 108 }
    tune:
      reload: { weak: 2.9, strong: 1, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: reload }
        do:
          - shoot:
              name: saucer
              emoji: 🛸
              at: ceiling
              aim: across
              size: 9
              count: min(1 + saucers / 2, 12)
              speed: 40
              bounces: 9
              pierce: 9
              ghostly: true
              seconds: 0.8
              rules:
                - when: death
                  do:
                    - beam:
                        aim: down
                        width: 12
                        tint: green
                        do: [damage: damage + saucers / 6]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: saucers, add: 1 }] }]
