weapons:
  - id: fists
    name: Fists
    emoji: 🥊
    points: -90
    face: 😠
    delivery: blunt
    says: Two gloves that swell with every exchange. The faster it flies, the harder they land.
    arms: 2
    stats: { size: 13, reach: 18, width: 12, spin: 1.25, punch: 1, heft: 1000, rest: 3.6 }
    grows: { stat: punch, label: Punch }
    caps: { width: 50 }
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
    says: Winds up its spin until it lands a blow, then starts again with a bigger head.
    stats: { size: 13, reach: 30, width: 9, spin: 0.75, maxSpin: 3, heft: 1, rest: 3 }
    grows: { stat: heft, label: Heft }
    shows: [{ stat: spin, label: Spin }]
    caps: { reach: 90, width: 56 }
    tune:
      reach: { weak: 22, strong: 42, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: 0.5 }
        if: { test: spin < maxSpin }
        do: [change: { stat: spin, add: 0.25 }]
      - when: touch
        do:
          - damage: heft * spin / 2.5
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
                - change: { stat: reach, add: 2 }

  - id: buckler
    name: Buckler
    emoji: 🛡️
    points: -90
    face: 💂
    delivery: blunt
    says: Answers a parry with a shock wave that keeps widening, and can bat shots back.
    stats: { size: 13, reach: 30, width: 14, reflect: 0.25, damage: 2, bash: 1, rest: 2.4 }
    grows: { stat: bash, label: Riposte }
    tune:
      reach: { weak: 16, strong: 36, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage + bash / 2]
      - when: parry
        if: { cooldown: 2 }
        do: [area: { radius: 45 + 4 * bash, tint: blue, emoji: 🛡️, do: [damage: bash / 2] }]
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: bash, add: 1 }] }]

  - id: pan
    name: Frying Pan
    emoji: 🍳
    points: 225
    face: 👵
    delivery: blunt
    says: Stuns with every clang, and flips more and more eggs into the air.
    stats: { size: 13, reach: 29, width: 11, damage: 2, daze: 0.3, eggs: 1, rest: 2.9 }
    grows: { stat: eggs, label: Eggs }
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
    says: Rams its enemy over and over, with a bigger explosion each time.
    stats: { size: 13, reach: 22, width: 8, damage: 1, charges: 0.48, fuel: 0, rest: 3.7 }
    grows: { stat: damage, label: Payload }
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
              radius: 10 + 4 * damage
              emoji: 💥
              do: [damage: 'damage * (0.5 + min(fuel, 1) / 1)', impulse: { speed: 250 }]
            to: other
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do:
                - change: { stat: damage, add: 1 }
                - change: { stat: width, add: 1 }
                - change: { stat: reach, add: 1 }

  - id: timber
    name: Timber
    emoji: 🪵
    points: -90
    face: 🦫
    delivery: blunt
    says: Shakes the ground when it lands. In the end the quake fills the arena.
    stats: { size: 13, reach: 20, width: 10, weight: 2, damage: 2, quake: 50, rest: 3.4 }
    grows: { stat: quake, label: Quake }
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
    stats: { size: 13, reach: 31, width: 10, damage: 1, pull: 40, rest: 2.3 }
    grows: { stat: pull, label: Field }
    shows: [{ stat: damage, label: Damage }]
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
    says: Answers pain with a ring of needles, and every ring is thicker.
    stats: { size: 13, reach: 33, width: 8, damage: 2, needles: 4, rest: 2.6 }
    grows: { stat: needles, label: Needles }
    caps: { shots: 96 }
    tune:
      reach: { weak: 22, strong: 42, step: 1 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: touch
        do: [damage: damage + needles / 4]
      - when: hurt
        if: { cooldown: 1 }
        do:
          - shoot:
              name: needle
              tint: green
              points: 0
              size: 2
              damage: 2
              speed: 300
              count: needles
              spread: 360
      - when: blow
        if: { cooldown: rest }
        do: [spurt: { chance: 0.125, times: 7, do: [change: { stat: needles, add: 2 }] }]

  - id: sumo
    name: Belly
    emoji: 🍙
    face: 🐷
    delivery: blunt
    says: Has no weapon. It eats until it hardly fits in the arena, and flattens what it bumps.
    bare: true
    stats: { size: 15, vulnerability: 0.7, weight: 2, damage: 2, lunge: 1.45, rest: 2.9 }
    grows: { stat: size, label: Size }
    caps: { size: 36 }
    tune:
      lunge: { weak: 3, strong: 0.7, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: lunge }
        do: [dash: { speed: 450 }]
      - when: bump
        if: { cooldown: 0.5 }
        do: [damage: 1 + damage * 0.4]
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do: [change: { stat: size, add: 1 }, change: { stat: damage, add: 1 }]

  - id: sneaker
    name: Sprint
    emoji: 👟
    face: 🐆
    delivery: blunt
    says: Has no weapon. It only gets faster, and rams with all of its speed.
    bare: true
    stats: { size: 13, vulnerability: 0.8, damage: 1, lunge: 1.75, rest: 3.2 }
    grows: { stat: damage, label: Stride }
    caps: { pace: 2.5 }
    tune:
      lunge: { weak: 3, strong: 0.7, step: 0.05 }
      rest: { weak: 4.5, strong: 1.5, step: 0.1 }
    rules:
      - when: { every: lunge }
        do: [dash: { speed: 450 }]
      - when: bump
        if: { cooldown: 0.4 }
        do: [damage: 1 + damage * 0.45]
      - when: wall
        if: { test: damage > 5, cooldown: 0.3 }
        do: [area: { radius: 12 + 2 * damage, tint: white, emoji: 💨, do: [damage: damage / 4] }]
      - when: blow
        if: { cooldown: rest }
        do:
          - spurt:
              chance: 0.125
              times: 7
              do: [change: { stat: pace, add: 0.07 }, change: { stat: damage, add: 1 }]

  - id: flail
    name: Flail
    emoji: ⛓️
    points: -90
    face: 🧌
    delivery: blunt
    says: Drags a boulder on a chain. The chain gets longer and the boulder bigger.
    stats: { size: 13, reach: 14, damage: 1, links: 40, swing: 490, rest: 2.3 }
    grows: { stat: damage, label: Boulder }
    shows: [{ stat: links, label: Chain }]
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
                        style: chain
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
                        style: chain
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
