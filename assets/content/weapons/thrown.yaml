weapons:
  - id: boomerang
    name: Boomerang
    emoji: 🪃
    face: 🐨
    delivery: thrown
    stats: { reach: 16, damage: 9.61, growth: 1 }
    grows: { stat: damage, label: Damage }
    tune: { damage: { weak: 3, strong: 19 } }
    rules:
      - when: { every: 1.2 }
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
    stats: { knives: 1, damage: 17.5 }
    grows: { stat: knives, label: Knives }
    tune: { damage: { weak: 5, strong: 35 } }
    rules:
      - when: { every: 2.4 }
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
    stats: { reach: 14, bounces: 1, damage: 14.8 }
    grows: { stat: bounces, label: Bounces }
    tune: { damage: { weak: 4, strong: 30 } }
    rules:
      - when: { every: 3.75 }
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
    stats: { reach: 15, damage: 23.5, blast: 30 }
    grows: { stat: blast, label: Blast }
    tune: { damage: { weak: 7, strong: 47 } }
    rules:
      - when: { every: 2.6 }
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
    stats: { damage: 9.81, poolTime: 2 }
    grows: { stat: poolTime, label: Pool time }
    tune: { damage: { weak: 3, strong: 20 } }
    rules:
      - when: { every: 2.5 }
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
    stats: { damage: 10.2, sparks: 4 }
    grows: { stat: sparks, label: Sparks }
    tune: { damage: { weak: 3, strong: 20 } }
    rules:
      - when: { every: 3 }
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
    stats: { damage: 13.4, pinTime: 4 }
    grows: { stat: pinTime, label: Pin time }
    tune: { damage: { weak: 4, strong: 27 } }
    rules:
      - when: wall
        if: { cooldown: 2.5 }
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
    stats: { damage: 13.3, dropRate: 0.25 }
    grows: { stat: dropRate, label: Drop rate }
    tune: { damage: { weak: 4, strong: 27 } }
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
