weapons:
  - id: wrench
    name: Wrench
    emoji: 🔧
    points: 225
    face: 🧑‍🔧
    delivery: blunt
    says: Builds turret after turret, and they all fire on its enemy.
    stats: { size: 13, reach: 26, width: 6, damage: 2, turrets: 0, reload: 1.6, rest: 2.6 }
    grows: { stat: turrets, label: Turret tally }
    royaleHealth: { small: 118, large: 122 }
    tune:
      reload: { weak: 2.9, strong: 1, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do:
                - change: { stat: turrets, add: 1 }
                - zone:
                    name: turret
                    at: near
                    radius: 10
                    seconds: 40
                    tint: yellow
                    emoji: 📡
                    rules:
                      - when: { every: reload }
                        do:
                          - shoot:
                              name: turret
                              tint: yellow
                              size: 2
                              damage: damage
                              aim: target
                              speed: 340

  - id: grimoire
    name: Grimoire
    emoji: 📕
    face: 🧟
    delivery: magic
    says: Lets out a growing host of spirits that no weapon can stop. Its Séance raises ghosts that give chase.
    ultimate: Séance
    stats: { size: 13, reach: 15, fright: 3, haunting: 1.5, spirits: 1, reload: 2.45, rest: 3.5 }
    grows: { stat: spirits, label: Spirits }
    royaleHealth: { small: 112, large: 124 }
    tune:
      reload: { weak: 3.2, strong: 1.1, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              name: spirit
              emoji: 👻
              size: 6
              damage: 2
              at: any-wall
              aim: target
              count: spirits
              speed: 140
              homing: 120
              bounces: 1
              ghostly: true
              seconds: haunting
      - when: ultimate
        do: [summon: { unit: ghost, count: 3, seconds: 2 }]
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt: { chance: 0.125, times: 7, do: [change: { stat: spirits, add: 1 }] }
          - charge: 20

  - id: microbe
    name: Microbe
    emoji: 🦠
    face: 🤢
    delivery: blunt
    says: Buds off bigger and bigger broods of copies. At half health it splits off a frail twin.
    stats: { size: 13, reach: 26, width: 8, damage: 2, offspring: 1, reload: 3.4, rest: 3.4 }
    grows: { stat: offspring, label: Brood }
    royaleHealth: { small: 112, large: 120 }
    tune:
      reload: { weak: 4.8, strong: 1.65, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: reload }
        if: { test: size > 10 }
        do:
          - shoot:
              name: copy
              emoji: 🤢
              size: 8
              spin: 0.5
              damage: damage
              count: offspring
              spread: 360
              speed: 110
              bounces: 9
              ghostly: true
              seconds: 3.5
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: offspring, add: 1 }] }]
    secondForm:
      name: Mitosis
      below: 0.5
      rules:
        - when: transform
          do: [split: { health: 3 }]

  - id: hen
    name: Hen
    emoji: 🪺
    face: 🐔
    delivery: blunt
    says: Lays bigger and bigger clutches. Eggs that land hatch into chicks that hop about.
    stats: { size: 13, reach: 26, width: 10, damage: 2, clutch: 1, reload: 2.7, rest: 3.1 }
    grows: { stat: clutch, label: Clutch }
    royaleHealth: { small: 116, large: 122 }
    tune:
      reload: { weak: 4, strong: 1.4, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: reload }
        do:
          - shoot:
              name: egg
              emoji: 🥚
              size: 4
              damage: 1
              aim: down
              count: clutch
              spread: 150
              speed: 120
              gravity: 1
              rules:
                - when: wall
                  do:
                    - shoot:
                        name: chick
                        emoji: 🐥
                        size: 6
                        damage: damage
                        aim: up
                        spread: 100
                        speed: 280
                        gravity: 1
                        bounces: 4
                        ghostly: true
                        seconds: 2
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: clutch, add: 1 }] }]

  - id: beehive
    name: Beehive
    emoji: 🍯
    face: 🧑‍🌾
    delivery: blunt
    says: Hangs hives on the walls, which send out bigger and bigger swarms.
    stats: { size: 13, reach: 26, width: 10, damage: 2, bees: 1, reload: 2.85, rest: 3.9 }
    grows: { stat: bees, label: Swarm }
    caps: { shots: 96 }
    royaleHealth: { small: 108, large: 122 }
    tune:
      reload: { weak: 3.2, strong: 1.1, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: wall
        if: { cooldown: reload }
        do:
          - zone:
              name: hive
              emoji: 🍯
              tint: yellow
              radius: 10
              seconds: 2.5
              rules:
                - when: start
                  do:
                    - shoot:
                        name: bee
                        emoji: 🐝
                        size: 4
                        damage: damage
                        count: 1 + bees
                        spread: 200
                        stagger: 0.08
                        aim: target
                        speed: 240
                        homing: 300
                        bounces: 2
                        ghostly: true
                        seconds: 1.2
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: bees, add: 1 }] }]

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
