weapons:
  - id: fists
    name: Fists
    emoji: 🥊
    points: -90
    face: 😠
    delivery: blunt
    stats: { reach: 12, width: 12, spin: 1.25, punch: 1, heft: 3.01 }
    grows: { stat: punch, label: Punch }
    tune: { heft: { weak: 1.5, strong: 4.5 } }
    rules:
      - when: touch
        do: [damage: heft * punch * speed / 100]
      - when: hit
        do: [change: { stat: punch, add: 0.1 }]

  - id: hammer
    name: Hammer
    emoji: 🔨
    points: 225
    face: 🦍
    delivery: blunt
    stats: { reach: 21.7, width: 9, spin: 0.5, maxSpin: 4, heft: 6 }
    grows: { stat: spin, label: Spin }
    tune: { reach: { weak: 13, strong: 33 } }
    rules:
      - when: { every: 0.5 }
        if: { test: spin < maxSpin }
        do: [change: { stat: spin, add: 0.15 }]
      - when: touch
        do: [damage: heft * spin, impulse: { speed: 200 }]
      - when: hit
        do: [change: { stat: spin, set: 0.5 }]

  - id: buckler
    name: Buckler
    emoji: 🛡️
    points: -90
    face: 💂
    delivery: blunt
    stats: { reach: 15, width: 14, reflect: 0.5, damage: 9, bash: 1 }
    grows: { stat: bash, label: Riposte }
    tune: { reach: { weak: 10, strong: 24 } }
    rules:
      - when: touch
        do: [damage: damage]
      - when: parry
        if: { cooldown: 1.5 }
        do: [{ damage: bash, within: 60 }, change: { stat: bash, add: 0.25 }]

  - id: pan
    name: Frying Pan
    emoji: 🍳
    points: 225
    face: 👵
    delivery: blunt
    stats: { reach: 20, width: 11, damage: 10, daze: 0.4 }
    grows: { stat: daze, label: Stun time }
    tune: { reach: { weak: 13, strong: 33 } }
    rules:
      - when: touch
        do: [damage: damage]
      - when: hit
        do: [status: { id: stun, seconds: daze }, change: { stat: daze, add: 0.05 }]

  - id: rocket
    name: Rocket
    emoji: 🚀
    points: -45
    face: 🧑‍🚀
    delivery: blunt
    stats: { reach: 18, width: 8, damage: 14, charges: 0.303, fuel: 0 }
    grows: { stat: charges, label: Charge rate }
    tune: { charges: { weak: 0.18, strong: 0.48 } }
    rules:
      - when: { every: 1 / charges }
        do: [dash: { speed: 600, seconds: 0.6 }, change: { stat: fuel, add: 1, seconds: 0.6 }]
      - when: touch
        if: { test: fuel > 0, cooldown: 0.6 }
        do:
          [
            area:
              {
                radius: 40,
                tint: orange,
                emoji: 💥,
                do: [damage: damage, impulse: { speed: 250 }],
              },
          ]
      - when: hit
        do: [change: { stat: charges, add: 0.04 }]

  - id: timber
    name: Timber
    emoji: 🪵
    points: -90
    face: 🦫
    delivery: blunt
    stats: { reach: 16, width: 10, size: 12, weight: 2, damage: 23, quake: 47.7 }
    grows: { stat: quake, label: Quake }
    tune: { quake: { weak: 27, strong: 72 } }
    rules:
      - when: floor
        if: { cooldown: 0.8 }
        do:
          [
            area:
              {
                radius: quake,
                tint: brown,
                do: [damage: damage, impulse: { speed: 150, aim: up }],
              },
          ]
      - when: hit
        do: [change: { stat: quake, add: 5 }]

  - id: magnet
    name: Magnet
    emoji: 🧲
    points: -45
    face: 🤖
    delivery: blunt
    stats: { reach: 12.4, width: 10, damage: 13, pull: 100 }
    grows: { stat: pull, label: Pull }
    tune: { reach: { weak: 11, strong: 27 } }
    rules:
      - when: { every: 1 }
        do: [chain: { range: 110, tint: red, do: [impulse: { speed: pull, aim: away }] }]
      - when: touch
        do: [damage: damage]
      - when: hit
        do: [change: { stat: pull, add: 25 }]

  - id: cactus
    name: Cactus
    emoji: 🌵
    points: -90
    face: 🦔
    delivery: blunt
    stats: { reach: 20.8, width: 8, damage: 11, needles: 4 }
    grows: { stat: needles, label: Needles }
    tune: { reach: { weak: 11, strong: 27 } }
    rules:
      - when: touch
        do: [damage: damage]
      - when: hurt
        if: { cooldown: 1.5 }
        do:
          - shoot:
              {
                name: needle,
                tint: green,
                size: 2,
                damage: damage / 3,
                speed: 260,
                count: needles,
                spread: 360,
              }
          - change: { stat: needles, add: 1 }
