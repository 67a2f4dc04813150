weapons:
  - id: fists
    name: Fists
    emoji: 🥊
    points: -90
    face: 😠
    delivery: blunt
    says: Two gloves that keep swelling. The faster it flies, the harder they land.
    arms: 2
    stats: { size: 13, reach: 18, width: 12, spin: 1.25, punch: 1, heft: 1000, rest: 3.7 }
    grows: { stat: punch, label: Punch }
    caps: { width: 50 }
    royaleHealth: { small: 94, large: 100 }
    tune:
      reach: { weak: 14, strong: 34, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: 1 + punch * speed / heft]
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do:
                - change: { stat: punch, add: 1 }
                - change: { stat: width, add: 2 }
                - change: { stat: reach, add: 2 }

  - id: hammer
    name: Hammer
    emoji: 🔨
    points: 225
    face: 🦍
    delivery: blunt
    says: Winds up its spin until it lands a blow, then starts again. Its head keeps growing.
    stats: { size: 13, reach: 27, width: 9, spin: 0.75, maxSpin: 3, heft: 1, rest: 2.8 }
    grows: { stat: heft, label: Heft }
    shows: [{ stat: spin, label: Spin }]
    caps: { reach: 130, width: 44 }
    royaleHealth: { small: 92, large: 102 }
    tune:
      reach: { weak: 16, strong: 36, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: 0.5 }
        if: { test: spin < maxSpin }
        do: [change: { stat: spin, add: 0.25 }]
      - when: touch
        do:
          - damage: heft * spin / 4 + 1
          - impulse: { speed: 200 }
          - change: { stat: spin, set: 0.75 }
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do:
                - change: { stat: heft, add: 1 }
                - change: { stat: width, add: 2 }
                - change: { stat: reach, add: 4 }

  - id: buckler
    name: Buckler
    emoji: 🛡️
    points: -90
    face: 💂
    delivery: blunt
    says: Answers a parry with a shock wave that keeps widening, and can bat shots back.
    stats: { size: 13, reach: 28, width: 14, reflect: 0.15, damage: 2, bash: 1, rest: 2.4 }
    grows: { stat: bash, label: Riposte }
    caps: { width: 34 }
    royaleHealth: { small: 98, large: 104 }
    tune:
      reach: { weak: 16, strong: 36, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage + bash / 4]
      - when: parry
        if: { cooldown: 2.5 }
        do: [area: { radius: 45 + 4 * bash, tint: blue, emoji: 🛡️, do: [damage: bash / 2] }]
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do:
                - change: { stat: bash, add: 1 }
                - change: { stat: width, add: 1 }
                - change: { stat: reach, add: 2 }

  - id: pan
    name: Frying Pan
    emoji: 🍳
    points: 225
    face: 👵
    delivery: blunt
    says: Stuns with a clang, and flips more and more eggs into the air.
    stats: { size: 13, reach: 28, width: 11, damage: 2, daze: 0.3, eggs: 1, rest: 3 }
    grows: { stat: eggs, label: Eggs }
    royaleHealth: { small: 98, large: 110 }
    tune:
      reach: { weak: 22, strong: 42, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage + eggs / 3]
      - when: touch
        if: { cooldown: 0.5 }
        do:
          - status: { id: stun, seconds: daze }
          - shoot:
              name: egg
              emoji: 🥚
              size: 4
              spin: 2
              damage: 2
              count: eggs
              spread: 140
              aim: up
              speed: 240
              gravity: 1
              bounces: 1
              seconds: 2
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do: [change: { stat: eggs, add: 1 }, change: { stat: width, add: 1 }]

  - id: rocket
    name: Rocket
    emoji: 🚀
    points: -45
    face: 🧑‍🚀
    delivery: blunt
    says: Rams its enemy over and over, with ever bigger explosions.
    stats: { size: 13, reach: 22, width: 8, damage: 1, charges: 0.52, fuel: 0, rest: 3.3 }
    grows: { stat: damage, label: Payload }
    caps: { reach: 90, width: 40 }
    royaleHealth: { small: 94, large: 100 }
    tune:
      charges: { weak: 0.3, strong: 1, step: 0.02 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: 1 / charges }
        do: [dash: { speed: 600, seconds: 0.6 }, change: { stat: fuel, add: 1, seconds: 0.6 }]
      - when: touch
        if: { cooldown: 0.6 }
        do:
          - area:
              radius: 10 + 5 * damage
              emoji: 💥
              do: [damage: '1 + damage * (0.3 + 0.5 * min(fuel, 1))', impulse: { speed: 250 }]
            to: other
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do:
                - change: { stat: damage, add: 1 }
                - change: { stat: width, add: 2 }
                - change: { stat: reach, add: 3 }

  - id: timber
    name: Timber
    emoji: 🪵
    points: -90
    face: 🦫
    delivery: blunt
    says: Shakes the ground when it lands. The quake spreads until it can fill the arena.
    stats: { size: 13, reach: 20, width: 10, weight: 2, damage: 2, quake: 50, rest: 3.3 }
    grows: { stat: quake, label: Quake }
    royaleHealth: { small: 100, large: 114 }
    tune:
      reach: { weak: 16, strong: 36, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: floor
        if: { cooldown: 0.8 }
        do:
          - area:
              radius: quake
              tint: brown
              do: [damage: quake / 20, impulse: { speed: 150, aim: up }]
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do:
                - change: { stat: quake, add: 10 }
                - change: { stat: width, add: 1 }
                - change: { stat: reach, add: 1 }

  - id: magnet
    name: Magnet
    emoji: 🧲
    points: -45
    face: 🤖
    delivery: blunt
    says: Drags enemies onto its poles with a field that spreads across the arena.
    stats: { size: 13, reach: 32, width: 10, damage: 1, pull: 40, rest: 2 }
    grows: { stat: pull, label: Field }
    shows: [{ stat: damage, label: Damage }]
    royaleHealth: { small: 108, large: 122 }
    tune:
      reach: { weak: 18, strong: 38, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage]
      - when: { every: 1.5 }
        do:
          - zone:
              name: field
              radius: pull
              seconds: 1.4
              follows: true
              pull: 400
              tint: red
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do: [change: { stat: damage, add: 1 }, change: { stat: pull, add: 5 }]

  - id: cactus
    name: Cactus
    emoji: 🌵
    points: -90
    face: 🦔
    delivery: blunt
    says: Answers pain with a ring of needles, and the rings keep thickening.
    stats: { size: 13, reach: 33, width: 8, damage: 2, needles: 4, rest: 2.5 }
    grows: { stat: needles, label: Needles }
    caps: { shots: 96 }
    royaleHealth: { small: 96, large: 110 }
    tune:
      reach: { weak: 22, strong: 42, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage + needles / 5]
      - when: hurt
        if: { cooldown: 1 }
        do:
          - shoot:
              name: needle
              tint: green
              points: 0
              size: 2
              damage: 1
              speed: 300
              count: needles
              spread: 360
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do:
                - change: { stat: needles, add: 2 }
                - change: { stat: reach, add: 2 }
                - change: { stat: width, add: 1 }

  - id: sumo
    name: Sumo
    emoji: 🍙
    face: 🐷
    delivery: blunt
    says: Has no weapon. It eats until it is the biggest thing in the arena, flattens what it bumps, and lands with a thud.
    bare: true
    stats: { size: 13, weight: 2, damage: 3, belly: 56, rest: 3.1 }
    grows: { stat: size, label: Size }
    caps: { size: 30 }
    royaleHealth: { small: 130, large: 148 }
    tune:
      belly: { weak: 30, strong: 110, step: 2 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: floor
        if: { cooldown: 1 }
        do:
          - area:
              radius: 20 + 5 * damage
              tint: white
              emoji: 🍙
              do: [damage: 1 + damage / 8]
      - when: bump
        if: { cooldown: 0.5 }
        do: [damage: damage * belly / 100]
      - when: hurt
        if: { cooldown: 0.3 }
        do: [change: { stat: vulnerability, times: 0.7, seconds: 0.3 }]
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do: [change: { stat: size, add: 1 }, change: { stat: damage, add: 1 }]

  - id: sneaker
    name: Sneaker
    emoji: 👟
    face: 🐆
    delivery: blunt
    says: Has no weapon. It gets faster and rams harder, and kicks up a blast at the walls.
    bare: true
    stats: { size: 13, damage: 1, lunge: 1.45, rest: 2.6 }
    grows: { stat: damage, label: Stride }
    caps: { pace: 2.5 }
    royaleHealth: { small: 126, large: 118 }
    tune:
      lunge: { weak: 3, strong: 0.7, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: hurt
        if: { cooldown: 0.3 }
        do: [change: { stat: vulnerability, times: 0.6, seconds: 0.3 }]
      - when: { every: lunge }
        do: [dash: { speed: 450 }]
      - when: bump
        if: { cooldown: 0.4 }
        do: [damage: 1 + damage * 0.35]
      - when: wall
        if: { test: damage > 2, cooldown: 0.3 }
        do: [area: { radius: 10 + 3 * damage, tint: white, emoji: 💨, do: [damage: damage / 6] }]
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do: [change: { stat: pace, add: 0.1 }, change: { stat: damage, add: 1 }]

  - id: flail
    name: Flail
    emoji: ⛓️
    points: -90
    face: 🧌
    delivery: blunt
    says: Drags a boulder on a chain. The chain gets longer and the boulder bigger.
    stats: { size: 13, reach: 14, damage: 1, links: 40, swing: 500, rest: 2.3 }
    grows: { stat: damage, label: Boulder }
    shows: [{ stat: links, label: Chain }]
    royaleHealth: { small: 110, large: 118 }
    tune:
      swing: { weak: 150, strong: 600, step: 10 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: start
        do:
          - shoot:
              name: boulder
              emoji: 🪨
              size: 7 + damage
              damage: 1 + damage / 4
              speed: swing
              aim: target
              spin: 1
              bounces: 999
              pierce: 999
              ghostly: true
              seconds: 3
              rules:
                - when: start
                  do:
                    - line:
                        name: chain
                        start: self
                        end: target
                        leash: links
                        width: 3
                        style: links
                        tint: white
                        seconds: 3
                      to: owner
      - when: { every: 3 }
        do:
          - shoot:
              name: boulder
              emoji: 🪨
              size: 7 + damage
              damage: 1 + damage / 4
              speed: swing
              aim: target
              spin: 1
              bounces: 999
              pierce: 999
              ghostly: true
              seconds: 3
              rules:
                - when: start
                  do:
                    - line:
                        name: chain
                        start: self
                        end: target
                        leash: links
                        width: 3
                        style: links
                        tint: white
                        seconds: 3
                      to: owner
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do: [change: { stat: damage, add: 1 }, change: { stat: links, add: 3 }]
