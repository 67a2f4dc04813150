weapons:
  - id: cobweb
    name: Cobweb
    emoji: 🕸️
    face: 🕷️
    delivery: thrown
    says: Ties threads to the walls that it touches. They last longer and longer, and they all cut.
    stats: { size: 13, reach: 24, damage: 1, silk: 2, snare: 0.5, rest: 2.6 }
    grows: { stat: silk, label: Silk }
    royaleHealth: { small: 112, large: 122 }
    tune:
      snare: { weak: 1.5, strong: 0.2, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: 2]
      - when: wall
        if: { cooldown: snare }
        do:
          - line:
              name: thread
              start: wall
              end: self
              style: thread
              tint: white
              width: 1
              seconds: min(silk / 2, 12)
              rules:
                - when: enter
                  if: { cooldown: 1.5 }
                  do: [damage: damage + silk / 16]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: silk, add: 1 }] }]

  - id: disco
    name: Disco Ball
    emoji: 🪩
    face: 🕺
    delivery: magic
    says: Turns the arena into a light show, with more and more lasers from the ceiling.
    stats: { size: 13, reach: 24, width: 10, damage: 2, lasers: 1, reload: 2.65, rest: 2.6 }
    grows: { stat: lasers, label: Lasers }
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
              name: laser
              at: ceiling
              aim: down
              tint: purple
              size: 2
              speed: 0
              count: min(lasers, 20)
              pierce: 9
              ghostly: true
              seconds: 0.2
              rules:
                - when: death
                  do:
                    - line:
                        aim: inward
                        spin: 0.1
                        tint: purple
                        seconds: 1.2
                        rules:
                          - when: enter
                            if: { once: true }
                            do: [damage: 1]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: lasers, add: 1 }] }]

  - id: motorbike
    name: Motorbike
    emoji: 🏍️
    points: 180
    face: 😼
    delivery: blunt
    says: Leaves a solid trail that enemies crash into. It gets longer until it walls them in.
    stats:
      size: 13
      reach: 22
      width: 10
      damage: 1
      trail: 2
      exhaust: 13
      crashed: 0
      rest: 2.8
    grows: { stat: trail, label: Trail }
    royaleHealth: { small: 108, large: 118 }
    tune:
      exhaust: { weak: 4, strong: 25, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: 2]
      - when: { every: 0.15 }
        do:
          - line:
              name: trail
              start: last
              end: here
              solid: true
              width: 3
              tint: blue
              seconds: min(0.2 + trail / 8, 3)
              rules:
                - when: enter
                  if: { test: crashed == 0 }
                  do:
                    - damage: (damage + trail / 4) * exhaust / 10
                    - change: { stat: crashed, add: 1, seconds: 1 }
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: trail, add: 1 }] }]

  - id: doorway
    name: Doorway
    emoji: 🚪
    points: -90
    face: 🧞
    delivery: magic
    says: Opens linked portals, ever wider, that hurt any enemy who falls through.
    stats: { size: 13, reach: 26, width: 10, damage: 2, doorway: 14, reload: 2.5, rest: 2.8 }
    grows: { stat: doorway, label: Portal }
    royaleHealth: { small: 114, large: 120 }
    tune:
      reload: { weak: 4, strong: 1.4, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: reload }
        do:
          - portals:
              name: portal
              first: near
              second: anywhere
              radius: min(doorway, 36)
              seconds: 3
              rules:
                - when: enter
                  if: { cooldown: 1 }
                  do: [damage: (doorway - 12) / 3]
      - when: passage
        if: { cooldown: 1 }
        do: [dash: { speed: 500 }]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: doorway, add: 1 }] }]

  - id: black-hole
    name: Black Hole
    emoji: 🕳️
    face: 🌚
    delivery: magic
    says: Opens wells that drag enemies into their core. They keep widening, and collapse with a blast.
    stats: { size: 13, reach: 24, width: 10, damage: 2, horizon: 35, reload: 2.15, rest: 2.6 }
    grows: { stat: horizon, label: Horizon }
    royaleHealth: { small: 98, large: 112 }
    tune:
      reload: { weak: 4, strong: 1.4, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: reload }
        do:
          - zone:
              name: black hole
              at: near
              radius: horizon
              seconds: 2
              pull: 900
              tint: purple
              emoji: 🕳️
              rules:
                - when: death
                  do:
                    - area:
                        radius: horizon * 0.7
                        tint: purple
                        do: [damage: (horizon - 15) / 5]
            to: other
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: horizon, add: 6 }] }]

  - id: brick
    name: Brick
    emoji: 🧱
    face: 🐽
    delivery: blunt
    says: Lays longer and longer walls that bruise whoever runs into them.
    stats: { size: 13, reach: 26, width: 10, damage: 2, bricks: 3, reload: 1.7, rest: 2.4 }
    grows: { stat: bricks, label: Bricks }
    royaleHealth: { small: 104, large: 120 }
    tune:
      reload: { weak: 3.2, strong: 1.1, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: reload }
        do:
          - line:
              name: wall
              start: near
              aim: diagonal
              length: min(10 + 7 * bricks, 140)
              width: 6
              solid: true
              tint: brown
              seconds: min(3 + bricks / 3, 9)
              rules:
                - when: enter
                  if: { cooldown: 1.5 }
                  do: [damage: 1 + bricks / 8]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: bricks, add: 1 }] }]

  - id: pinball
    name: Pinball
    emoji: 🕹️
    points: -90
    face: 👾
    delivery: blunt
    says: Fills the arena with bumpers that kick enemies about.
    stats: { size: 13, reach: 26, width: 8, damage: 2, bumpers: 1, reload: 2.15, rest: 2.7 }
    grows: { stat: bumpers, label: Level }
    royaleHealth: { small: 104, large: 120 }
    tune:
      reload: { weak: 4, strong: 1.4, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: reload }
        do:
          - shoot:
              name: bumper
              at: near
              aim: target
              size: 2
              speed: 0
              count: min(1 + bumpers / 4, 5)
              pierce: 9
              ghostly: true
              seconds: 0.4
              tint: red
              rules:
                - when: death
                  do:
                    - zone:
                        emoji: 🔴
                        tint: red
                        radius: 8
                        solid: true
                        seconds: 5
                        rules:
                          - when: enter
                            if: { cooldown: 1 }
                            do: [damage: 1 + bumpers / 8, impulse: { speed: 100 }]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: bumpers, add: 1 }] }]

  - id: pencil
    name: Pencil
    emoji: ✏️
    points: 45
    face: 🧑‍🎨
    says: Rules a sharp line from each bounce to the next, until the arena is a scribble.
    stats: { size: 13, reach: 26, damage: 1, lead: 1, sharpness: 10, rest: 3.3 }
    grows: { stat: lead, label: Lead }
    royaleHealth: { small: 120, large: 124 }
    tune:
      sharpness: { weak: 4, strong: 30, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: 2]
      - when: wall
        do:
          - line:
              name: stroke
              start: last
              end: wall
              style: thread
              tint: orange
              seconds: min(0.5 + lead / 2, 12)
              rules:
                - when: enter
                  if: { cooldown: 3 }
                  do: [damage: (damage + lead / 16) * sharpness / 10]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: lead, add: 1 }] }]

  - id: alarm-clock
    name: Clock
    emoji: ⏰
    face: 😴
    delivery: blunt
    says: Sets hands sweeping round the arena, longer and thicker as time goes by.
    stats: { size: 13, reach: 26, width: 10, damage: 2, hour: 1, reload: 2.5 }
    grows: { stat: hour, label: Hour }
    royaleHealth: { small: 108, large: 120 }
    tune: { reload: { weak: 4.8, strong: 1.65, step: 0.05 } }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: reload }
        do:
          - line:
              name: hand
              start: near
              aim: up
              spin: 0.5
              length: min(30 + 10 * hour, 180)
              width: 2 + hour / 3
              style: rail
              tint: yellow
              seconds: min(2 + hour / 2, 9)
              rules:
                - when: enter
                  if: { cooldown: 1 }
                  do: [damage: 1 + hour / 6]
      - when: { every: 3 }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: hour, add: 1 }] }]

  - id: railway
    name: Railway
    emoji: 🚦
    points: -90
    face: 🧑‍✈️
    delivery: blunt
    says: Lays a track across the arena and runs a train down it, with more and more wagons.
    stats: { size: 13, reach: 26, damage: 2, wagons: 1, reload: 2.05, rest: 3.1 }
    grows: { stat: wagons, label: Train }
    royaleHealth: { small: 98, large: 112 }
    tune:
      reload: { weak: 3.2, strong: 1.1, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: reload }
        do:
          - zone:
              name: train
              at: beside
              radius: 6
              seconds: 0.1
              tint: white
              rules:
                - when: start
                  do:
                    - line:
                        aim: across
                        style: links
                        width: 3
                        tint: brown
                        seconds: 0.8 + wagons * 0.06
                    - shoot:
                        emoji: 🚃
                        size: 11
                        damage: damage
                        aim: across
                        count: 1 + wagons
                        stagger: 0.06
                        speed: 400
                        pierce: 99
                        ghostly: true
            to: other
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: wagons, add: 1 }] }]

  - id: seedling
    name: Seedling
    emoji: 🌱
    points: -90
    face: 🐸
    delivery: blunt
    says: Plants thorny vines in the floor beneath its enemy. They come up taller and taller.
    stats: { size: 13, reach: 26, damage: 2, height: 40, reload: 1.5, rest: 3.1 }
    grows: { stat: height, label: Height }
    royaleHealth: { small: 110, large: 122 }
    tune:
      reload: { weak: 2.4, strong: 0.85, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: reload }
        do:
          - line:
              name: vine
              start: below
              aim: up
              length: min(height, 200)
              width: 4
              style: links
              tint: green
              seconds: 4
              rules:
                - when: enter
                  if: { cooldown: 2 }
                  do: [damage: height / 40]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: height, add: 10 }] }]

  - id: plug
    name: Plug
    emoji: 🔌
    points: -135
    face: 😬
    delivery: fired
    says: Wires one pylon to the next. Every wire is live at once, and the grid keeps growing.
    stats: { size: 13, reach: 26, damage: 2, amps: 1, reload: 0.72, rest: 2.9 }
    grows: { stat: amps, label: Amps }
    royaleHealth: { small: 100, large: 116 }
    tune:
      reload: { weak: 1.28, strong: 0.44, step: 0.01 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: reload }
        do:
          - line:
              name: wire
              start: last
              end: near
              tint: yellow
              seconds: min(2 + amps / 2, 12)
              rules:
                - when: { every: 0.5 }
                  do: [{ damage: 1 + amps / 8, to: occupants }]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: amps, add: 1 }] }]
