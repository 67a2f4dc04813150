weapons:
  - id: boomerang
    name: Boomerang
    emoji: 🪃
    face: 🐨
    delivery: thrown
    stats: { reach: 16, damage: 2, growth: 1 }
    grows: { stat: damage, label: Damage }
    rules:
      - when: { every: 0.6 }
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
    stats: { knives: 1, damage: 4 }
    grows: { stat: knives, label: Knives }
    rules:
      - when: { every: 1.8 }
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
                spread: 70,
              }
      - when: hit
        do: [change: { stat: knives, add: 0.5 }]

  - id: cd
    name: CD
    emoji: 💿
    face: 😎
    delivery: thrown
    stats: { reach: 14, bounces: 1, damage: 10 }
    grows: { stat: bounces, label: Bounces }
    rules:
      - when: { every: 3.75 }
        do:
          - shoot:
              {
                name: disc,
                emoji: 💿,
                size: 7,
                spin: 2,
                damage: damage,
                aim: diagonal,
                speed: 157,
                pierce: 99,
                bounces: bounces,
                seconds: 30,
              }
      - when: hit
        do: [change: { stat: bounces, add: 1 }]
