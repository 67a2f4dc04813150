weapons:
  - id: boomerang
    name: Boomerang
    emoji: 🪃
    face: 🐨
    delivery: thrown
    says: Always comes back, and keeps getting bigger.
    stats: { size: 13, reach: 16, damage: 1, growth: 1, reload: 0.67, rest: 2.6 }
    grows: { stat: damage, label: Bulk }
    royaleHealth: { small: 114, large: 122 }
    tune:
      reload: { weak: 1.28, strong: 0.44, step: 0.01 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              name: boomerang
              emoji: 🪃
              size: min(6 + 2.5 * damage, 50)
              spin: 3
              damage: 1 + damage / 2
              aim: target
              speed: 260
              curve: 90
              returns: 0.6
              pierce: 99
              thrown: true
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: damage, add: growth }] }]

  - id: kitchen-knife
    name: Kitchen Knife
    emoji: 🔪
    points: 45
    face: 🧑‍🍳
    delivery: thrown
    says: Tosses a fan of knives, with more and more in it.
    stats: { size: 13, knives: 2, damage: 3, reload: 1.55, rest: 3.7 }
    grows: { stat: knives, label: Knives }
    caps: { shots: 96 }
    royaleHealth: { small: 110, large: 124 }
    tune:
      reload: { weak: 1.9, strong: 0.65, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              name: knife
              emoji: 🔪
              points: 45
              size: 5
              spin: 2.5
              damage: damage
              aim: target
              speed: 300
              gravity: 1
              count: knives
              spread: 110
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: knives, add: 1 }] }]

  - id: cd
    name: CD
    emoji: 💿
    face: 😎
    delivery: thrown
    says: Its discs cut through everything, and survive more and more bounces.
    stats: { size: 13, reach: 14, bounces: 1, damage: 2, reload: 1.5, rest: 2.9 }
    grows: { stat: bounces, label: Bounces }
    royaleHealth: { small: 88, large: 114 }
    tune:
      reload: { weak: 2.55, strong: 0.9, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              name: disc
              emoji: 💿
              size: 8
              spin: 2
              damage: damage + bounces / 8
              aim: diagonal
              speed: 200
              pierce: 99
              bounces: bounces
              ghostly: true
              seconds: 12
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: bounces, add: 1 }] }]

  - id: bomb
    name: Bomb
    emoji: 💣
    face: 🤯
    delivery: thrown
    says: Lobs bombs whose blast starts as a pop and never stops widening.
    stats: { size: 13, reach: 15, damage: 1, blast: 35, reload: 1.15, rest: 2.4 }
    grows: { stat: blast, label: Blast }
    royaleHealth: { small: 102, large: 116 }
    tune:
      reload: { weak: 2.1, strong: 0.7, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              name: bomb
              emoji: 💣
              size: 2 + blast / 10
              spin: 1
              aim: target
              speed: 220
              gravity: 1
              bounces: 1
              ghostly: true
              seconds: 1
              rules:
                - when: death
                  do:
                    - area:
                        radius: blast
                        emoji: 💥
                        do: [damage: damage + (blast - 25) / 12]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: blast, add: 5 }] }]

  - id: flask
    name: Flask
    emoji: 🧪
    points: -45
    face: 🧑‍🔬
    delivery: thrown
    says: Smashes into pools of acid that spread wider and last longer.
    stats: { size: 13, damage: 1, poolTime: 1.5, pool: 20, reload: 1.45, rest: 3 }
    grows: { stat: pool, label: Pool }
    royaleHealth: { small: 100, large: 114 }
    tune:
      reload: { weak: 2.4, strong: 0.85, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              name: acid
              emoji: 🧪
              tint: green
              size: 5
              spin: 2
              aim: target
              speed: 260
              gravity: 1
              rules:
                - when: death
                  do:
                    - zone:
                        radius: pool
                        seconds: poolTime
                        rules:
                          - when: enter
                            do: [damage: damage + (pool - 18) / 14]
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do: [change: { stat: pool, add: 3 }, change: { stat: poolTime, add: 0.1 }]

  - id: firecracker
    name: Firecracker
    emoji: 🧨
    points: -45
    face: 🥳
    delivery: thrown
    says: Bursts in mid-air into a firework of more and more sparks.
    stats: { size: 13, damage: 2, sparks: 4, reload: 1.65, rest: 3.4 }
    grows: { stat: sparks, label: Sparks }
    caps: { shots: 96 }
    royaleHealth: { small: 114, large: 126 }
    tune:
      reload: { weak: 2.1, strong: 0.7, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              name: firecracker
              emoji: 🧨
              size: 5
              spin: 2
              aim: target
              speed: 200
              seconds: 0.4
              rules:
                - when: death
                  do:
                    - shoot:
                        name: spark
                        tint: orange
                        size: 2
                        damage: damage
                        aim: random
                        speed: 280
                        count: sparks
                        spread: 360
                        seconds: 0.5
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: sparks, add: 2 }] }]

  - id: pushpin
    name: Pushpin
    emoji: 📌
    points: 135
    face: 🤓
    delivery: thrown
    says: Flings more and more pins, which stick in the walls for a few seconds.
    stats: { size: 13, damage: 2, pinTime: 3, pins: 2, reload: 1.7, rest: 3 }
    grows: { stat: pins, label: Pins }
    royaleHealth: { small: 110, large: 122 }
    tune:
      reload: { weak: 2.55, strong: 0.9, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              name: pin
              emoji: 📌
              points: 135
              size: 5
              damage: damage
              aim: random
              count: pins
              spread: 360
              speed: 400
              sticks: true
              ghostly: true
              seconds: pinTime
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: pins, add: 1 }] }]

  - id: banana
    name: Banana
    emoji: 🍌
    face: 🐵
    delivery: thrown
    says: Litters its path with peels, faster and faster. Whoever touches one slips.
    stats: { size: 13, damage: 2, dropRate: 2, litter: 3.3, rest: 3.4 }
    grows: { stat: dropRate, label: Peels }
    royaleHealth: { small: 108, large: 124 }
    tune:
      litter: { weak: 5, strong: 1.2, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: 'litter / min(dropRate, 24)' }
        do:
          - shoot:
              name: peel
              emoji: 🍌
              tint: yellow
              size: 6
              speed: 0
              damage: damage + dropRate / 16
              ghostly: true
              seconds: 3
              rules:
                - when: touch
                  do: [impulse: { speed: 120, aim: random }]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: dropRate, add: 1 }] }]

  - id: yo-yo
    name: Yo-yo
    emoji: 🪀
    face: 🧢
    delivery: thrown
    says: Throws more and more yo-yos at once, and their strings cut.
    stats: { size: 13, reach: 14, damage: 2, tricks: 1, reload: 1.65, rest: 3.4 }
    grows: { stat: tricks, label: Tricks }
    royaleHealth: { small: 110, large: 124 }
    tune:
      reload: { weak: 2.25, strong: 0.75, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              name: yo-yo
              emoji: 🪀
              size: 6
              spin: 4
              aim: target
              count: min(1 + tricks / 2, 12)
              spread: 20 * tricks
              speed: 300
              returns: 0.4
              pierce: 99
              seconds: 1.2
              rules:
                - when: start
                  do:
                    - line:
                        name: string
                        start: self
                        end: target
                        style: thread
                        tint: white
                        width: 1
                        seconds: 1.2
                        rules:
                          - when: enter
                            if: { once: true }
                            do: [damage: damage + tricks / 8]
                      to: owner
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: tricks, add: 1 }] }]

  - id: bowling
    name: Bowling
    emoji: 🎳
    points: -90
    face: 🦏
    delivery: thrown
    says: Bowls along the floor with a ball that gets bigger and bigger.
    stats: { size: 13, reach: 26, damage: 2, pounds: 2, reload: 1.7, rest: 3.1 }
    grows: { stat: pounds, label: Pounds }
    royaleHealth: { small: 102, large: 116 }
    tune:
      reload: { weak: 2.55, strong: 0.9, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: reload }
        do:
          - shoot:
              name: bowling ball
              emoji: 🎱
              at: floor
              aim: across
              size: min(8 + 2 * pounds, 50)
              spin: 2
              speed: 220
              damage: 1 + pounds / 2
              bounces: 1
              pierce: 99
              ghostly: true
              seconds: 1.3
              rules:
                - when: touch
                  do: [impulse: { speed: 200, aim: up }]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: pounds, add: 1 }] }]

  - id: popcorn
    name: Popcorn
    emoji: 🍿
    points: -90
    face: 🤭
    delivery: thrown
    says: Scatters kernels that bounce about and then pop, in ever larger batches.
    stats: { size: 13, damage: 2, kernels: 2, reload: 1.5, rest: 2.6 }
    grows: { stat: kernels, label: Kernels }
    royaleHealth: { small: 108, large: 120 }
    tune:
      reload: { weak: 2.55, strong: 0.9, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              name: kernel
              emoji: 🌽
              size: 3
              count: kernels
              spread: 360
              stagger: 0.03
              speed: 180
              gravity: 0.5
              bounces: 9
              ghostly: true
              seconds: 0.9
              rules:
                - when: death
                  do: [area: { radius: 22, tint: yellow, emoji: 🍿, do: [damage: damage] }]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: kernels, add: 1 }] }]

  - id: matryoshka
    name: Matryoshka
    emoji: 🪆
    points: -90
    face: 🧕
    delivery: thrown
    says: Dolls break open into smaller dolls, and those into more and more.
    stats: { size: 13, damage: 2, dolls: 1, reload: 1.65, rest: 3.4 }
    grows: { stat: dolls, label: Nesting }
    caps: { shots: 96 }
    royaleHealth: { small: 112, large: 124 }
    tune:
      reload: { weak: 2.1, strong: 0.7, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: reload }
        do:
          - shoot:
              name: doll
              emoji: 🪆
              size: 10
              spin: 1
              damage: damage
              aim: target
              speed: 260
              bounces: 1
              seconds: 0.5
              rules:
                - when: death
                  do:
                    - shoot:
                        emoji: 🪆
                        size: 7
                        spin: 2
                        damage: damage
                        aim: random
                        count: dolls ** 0.5
                        spread: 360
                        speed: 200
                        bounces: 1
                        seconds: 0.35
                        rules:
                          - when: death
                            do:
                              - shoot:
                                  emoji: 🪆
                                  size: 4
                                  spin: 3
                                  damage: damage
                                  aim: random
                                  count: 1 + dolls ** 0.5
                                  spread: 360
                                  speed: 200
                                  ghostly: true
                                  seconds: 0.35
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: dolls, add: 1 }] }]
