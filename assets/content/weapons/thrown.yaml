weapons:
  - id: boomerang
    name: Boomerang
    emoji: 🪃
    face: 🐨
    delivery: thrown
    stats: { reach: 16, damage: 10, growth: 1, reload: 1.22 }
    grows: { stat: damage, label: Damage }
    tune: { reload: { weak: 1.8, strong: 0.7 } }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              {
                name: boomerang,
                emoji: 🪃,
                size: 7,
                spin: 3,
                damage: damage,
                aim: target,
                speed: 220,
                curve: 90,
                returns: 0.7,
                pierce: 99,
                thrown: true,
              }
      - when: hit
        do: [change: { stat: damage, add: growth }]

  - id: kitchen-knife
    name: Kitchen Knife
    emoji: 🔪
    points: 45
    face: 🧑‍🍳
    delivery: thrown
    stats: { knives: 1, damage: 17, reload: 2.25 }
    grows: { stat: knives, label: Knives }
    tune: { reload: { weak: 3.6, strong: 1.4 } }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              {
                name: knife,
                emoji: 🔪,
                points: 45,
                size: 5,
                spin: 2.5,
                damage: damage,
                aim: target,
                speed: 260,
                gravity: 1,
                count: knives,
                spread: 110,
              }
      - when: hit
        do: [change: { stat: knives, add: 0.5 }]

  - id: cd
    name: CD
    emoji: 💿
    face: 😎
    delivery: thrown
    stats: { reach: 14, bounces: 1, damage: 14, reload: 3.69 }
    grows: { stat: bounces, label: Bounces }
    tune: { reload: { weak: 5.6, strong: 2.2 } }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              {
                name: disc,
                emoji: 💿,
                size: 8,
                spin: 2,
                damage: damage,
                aim: diagonal,
                speed: 157,
                pierce: 99,
                bounces: bounces,
                ghostly: true,
                seconds: 30,
              }
      - when: hit
        do: [change: { stat: bounces, add: 1 }]

  - id: bomb
    name: Bomb
    emoji: 💣
    face: 🤯
    delivery: thrown
    stats: { reach: 15, damage: 24, blast: 30, reload: 2.47 }
    grows: { stat: blast, label: Blast }
    tune: { reload: { weak: 3.9, strong: 1.6 } }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              name: bomb
              emoji: 💣
              size: 6
              spin: 1
              aim: weapon
              speed: 190
              gravity: 1
              bounces: 1
              ghostly: true
              rules:
                - when: death
                  do: [area: { radius: blast, emoji: 💥, do: [damage: damage] }]
      - when: hit
        do: [change: { stat: blast, add: 3 }]

  - id: flask
    name: Flask
    emoji: 🧪
    points: -45
    face: 🧑‍🔬
    delivery: thrown
    stats: { damage: 11, poolTime: 2, reload: 2.42 }
    grows: { stat: poolTime, label: Pool time }
    tune: { reload: { weak: 3.8, strong: 1.5 } }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              name: flask
              emoji: 🧪
              tint: green
              size: 5
              spin: 2
              aim: target
              speed: 200
              gravity: 1
              rules:
                - when: death
                  do:
                    - zone:
                        name: pool
                        radius: 26
                        seconds: poolTime
                        tint: green
                        rules:
                          - when: { every: 0.3 }
                            do: [{ damage: damage, to: occupants }]
      - when: hit
        do: [change: { stat: poolTime, add: 0.2 }]

  - id: firecracker
    name: Firecracker
    emoji: 🧨
    points: -45
    face: 🥳
    delivery: thrown
    stats: { damage: 10, sparks: 4, reload: 3.01 }
    grows: { stat: sparks, label: Sparks }
    tune: { reload: { weak: 4.5, strong: 1.8 } }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              name: firecracker
              emoji: 🧨
              size: 5
              spin: 2
              aim: target
              speed: 170
              seconds: 0.45
              rules:
                - when: death
                  do:
                    - shoot:
                        {
                          name: spark,
                          tint: orange,
                          size: 2,
                          damage: damage,
                          aim: random,
                          speed: 240,
                          count: sparks,
                          spread: 360,
                        }
      - when: hit
        do: [change: { stat: sparks, add: 0.5 }]

  - id: pushpin
    name: Pushpin
    emoji: 📌
    points: 135
    face: 🤓
    delivery: thrown
    stats: { damage: 14, pinTime: 4, reload: 2.27 }
    grows: { stat: pinTime, label: Pin time }
    tune: { reload: { weak: 3.8, strong: 1.5 } }
    rules:
      - when: wall
        if: { cooldown: reload }
        do:
          - shoot:
              {
                name: pin,
                emoji: 📌,
                points: 135,
                size: 6,
                damage: damage,
                aim: random,
                speed: 400,
                sticks: true,
                ghostly: true,
                seconds: pinTime,
              }
      - when: hit
        do: [change: { stat: pinTime, add: 1 }]

  - id: banana
    name: Banana
    emoji: 🍌
    face: 🐵
    delivery: thrown
    stats: { damage: 13, dropRate: 0.247 }
    grows: { stat: dropRate, label: Drop rate }
    tune: { dropRate: { weak: 0.15, strong: 0.4 } }
    rules:
      - when: { every: 1 / dropRate }
        do:
          - shoot:
              name: peel
              emoji: 🍌
              tint: yellow
              size: 6
              speed: 0
              damage: damage
              ghostly: true
              seconds: 4
              rules:
                - when: touch
                  do: [impulse: { speed: 300, aim: random }]
      - when: hit
        do: [change: { stat: dropRate, add: 0.03 }]
